// Catagolue's names for objects, such as `xq4_153` for the glider. The prefix gives the kind with its
// population or period. The rest draws the cells in strips five rows high, a digit of base 32 to a
// column with the top cell lowest. `z` starts the next strip, and `w`, `x` and `y` skip columns.
import { GameError } from '@recreo/core';
import { show } from '@recreo/core/authoring';
import type { Contents } from '../pattern';
import { invalidFile, trimLines, type Outline } from '../text';
import { TreeBuilder } from '../tree/builder';
import type { Point } from '../types';
import type { Notes } from './notes';

const STRIP_ROWS = 5;

/** `w` skips two columns and `x` three. `y` skips four, and as many more as the next digit of base 36. */
const SKIPS: Readonly<Record<string, number>> = { w: 2, x: 3, y: 4 };
const LONGEST_SKIP = 39;

/** A code on its own with perhaps its rule after a slash, or the address of its page. */
const APGCODE = /^(?:https?:\/\/\S*[/=])?x([spq])(\d+)_(\w+)(?:\/(\S*))?$/i;

export const isApgcode = (text: string): boolean => APGCODE.test(text);

/** Reads a file whose one line of cells is an apgcode. */
export function readApgcode({ head, body }: Outline, notes: Notes): Contents {
  for (const line of head) notes.add(line);
  const [line, next] = trimLines(body);
  if (next) throw invalidFile(`Expected one apgcode, but ${show(next.text)} follows.`, next.number);

  const { text, number } = line!;
  const [, kind, figure, code, rule] = APGCODE.exec(text)!;
  if (rule) notes.setRule(rule, number);
  if (code!.includes('_')) {
    const message = 'An apgcode of more than two states is not supported.';
    throw new GameError('unsupported', message, number);
  }
  const builder = new TreeBuilder();
  let width = 0;
  let height = 0;
  let population = 0;
  for (const { x, y } of cellsIn(code!.toLowerCase())) {
    builder.add(x, y, 1, number);
    width = Math.max(width, x + 1);
    height = Math.max(height, y + 1);
    population++;
  }
  if (kind!.toLowerCase() === 's' && population !== Number(figure)) {
    const message = `The apgcode is of ${Number(figure)} cells, but draws ${population}. Was it cut short?`;
    throw invalidFile(message, number);
  }
  return notes.toContents(builder.toTree(), { width, height });
}

function* cellsIn(code: string): Generator<Point<number>, void> {
  let x = 0;
  let top = 0;
  for (let at = 0; at < code.length; at++) {
    const symbol = code[at]!;
    if (symbol === 'z') {
      x = 0;
      top += STRIP_ROWS;
    } else if (symbol in SKIPS) {
      x += SKIPS[symbol]! + (symbol === 'y' ? parseInt(code[++at] ?? '0', 36) : 0);
    } else {
      const column = parseInt(symbol, 32);
      for (let row = 0; row < STRIP_ROWS; row++) if ((column >> row) & 1) yield { x, y: top + row };
      x++;
    }
  }
}

/** The part of an apgcode that draws these cells, whose box has its top left at (0, 0). */
export function formatCells(cells: readonly Point<number>[]): string {
  const strips: number[][] = [];
  for (const { x, y } of cells) {
    const strip = (strips[Math.floor(y / STRIP_ROWS)] ??= []);
    strip[x] = (strip[x] ?? 0) | (1 << (y % STRIP_ROWS));
  }
  return Array.from(strips, (strip: number[] | undefined = []) =>
    Array.from(strip, (column: number | undefined = 0) => column.toString(32)).join(''),
  )
    .join('z')
    .replace(new RegExp(`0{2,${LONGEST_SKIP}}`, 'g'), ({ length }) =>
      length < SKIPS.y! ? (length === SKIPS.w ? 'w' : 'x') : `y${(length - SKIPS.y!).toString(36)}`,
    );
}
