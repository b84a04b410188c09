// Bricks as rows of letters: how level files hold them, and how `toText` shows them.
import { COLUMNS } from './field';
import type { Brick, ColorName } from './types';

/** What a letter stands for. */
export type Look = Pick<Brick, 'color' | 'hits'>;

export const EMPTY = '.';

const COLOR_LETTERS: Readonly<Record<string, ColorName>> = {
  W: 'white',
  O: 'orange',
  C: 'cyan',
  G: 'green',
  R: 'red',
  B: 'blue',
  P: 'pink',
  Y: 'yellow',
};

export const isBlank = (letter: string): boolean => letter === EMPTY || letter === ' ';

/** A colour's initial is a plain brick, a digit a silver one of that many hits, and `#` gold. */
export function standardLook(letter: string): Look | undefined {
  if (letter === '#') return { color: 'gold', hits: null };
  if (/^[1-9]$/.test(letter)) return { color: 'silver', hits: Number(letter) };
  const color = COLOR_LETTERS[letter.toUpperCase()];
  return color && { color, hits: 1 };
}

/** The standard letter that comes closest to a look. */
export function nearestLetter({ color, hits }: Look): string {
  if (hits === null) return '#';
  const initial = Object.keys(COLOR_LETTERS).find((letter) => COLOR_LETTERS[letter] === color);
  return hits === 1 && initial ? initial : String(Math.min(hits, 9));
}

/** A brick for each letter of `rows` that is not blank. */
export function readPicture(
  rows: readonly string[],
  read: (letter: string, row: number, column: number) => Omit<Brick, 'row' | 'column'>,
): Brick[] {
  return rows.flatMap((letters, row) =>
    Array.from(letters).flatMap((letter, column) =>
      isBlank(letter) ? [] : { row, column, ...read(letter, row, column) },
    ),
  );
}

/** Rows of letters, down to the last one that has a brick. */
export function drawPicture(
  bricks: readonly Brick[],
  letterOf: (brick: Brick) => string,
): string[] {
  const length = Math.max(0, ...bricks.map(({ row }) => row + 1));
  const rows = Array.from({ length }, () => new Array<string>(COLUMNS).fill(EMPTY));
  for (const brick of bricks) rows[brick.row]![brick.column] = letterOf(brick);
  return rows.map((letters) => letters.join(''));
}
