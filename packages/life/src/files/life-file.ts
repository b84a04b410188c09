// Life 1.05 and 1.06, the formats of Alan Hensel's collection. They are read and not written.
import { show, type Line } from '@recreo/core/authoring';
import type { Contents } from '../pattern';
import { CONWAY } from '../rule';
import { cutShort, invalidFile, trimLines, type Outline } from '../text';
import { TreeBuilder } from '../tree/builder';
import type { Point } from '../types';
import type { Notes } from './notes';
import { Drawing, isRow } from './plaintext-file';

const POINT = /^([-+]?\d+)(?:\s*[,;]\s*|\s+)([-+]?\d+)$/;

export const isLife106Point = (text: string): boolean => POINT.test(text);

/** Reads Life 1.05: blocks of dots and stars, each under its position. */
export function readLife105({ head, body }: Outline, notes: Notes): Contents {
  const drawing = new Drawing(body, notes);
  const builder = new TreeBuilder();
  let x = 0;
  let y = 0;
  let width = 0;
  /** The latest `#P`, and whether it has had a row. */
  let block: { readonly line: number; hasRows: boolean } | undefined;

  function read(line: Line): void {
    const text = line.text.trimStart();
    const { number } = line;
    if (isRow(line)) {
      width = Math.max(width, drawing.draw(builder, line, x, y++));
      if (block) block.hasRows = true;
    } else if (/^#P(?![a-z])/i.test(text)) {
      ({ x, y } = readPoint({ text: text.slice(2).trim() || '0 0', number }));
      block = { line: number, hasRows: false };
    } else if (text !== '') {
      readNote({ text, number }, notes);
    } else if (block?.hasRows && drawing.hasDeadSpaces) {
      y++;
    }
  }
  for (const line of head) read(line);
  for (const line of body) read(line);

  if (block?.hasRows === false) throw cutShort('The last block has no rows', block.line);
  return notes.toContents(builder.toTree(), block ? undefined : { width, height: y });
}

/** Reads Life 1.06: the coordinates of a live cell on each line. */
export function readLife106({ head, body }: Outline, notes: Notes): Contents {
  const builder = new TreeBuilder();
  for (const line of head) readNote(line, notes);
  for (const line of trimLines(body)) {
    if (line.text.startsWith('#')) {
      readNote(line, notes);
    } else {
      const { x, y } = readPoint(line);
      builder.add(x, y, 1, line.number);
    }
  }
  return notes.toContents(builder.toTree());
}

function readNote(line: Line, notes: Notes): void {
  const { text, number } = line;
  if (/^#N$/i.test(text)) notes.setRule(CONWAY.name, number);
  else if (/^#R(?![a-z]{2})/i.test(text)) notes.setRule(text.slice(2), number);
  else if (!/^#Life\b/i.test(text)) notes.add(line);
}

function readPoint({ text, number }: Line): Point<number> {
  const [, x, y] = POINT.exec(text) ?? [];
  if (x) return { x: Number(x), y: Number(y) };
  throw invalidFile(`Expected two whole numbers, x and y, not ${show(text)}.`, number);
}
