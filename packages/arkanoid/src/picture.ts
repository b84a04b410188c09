// Bricks as rows of letters: how level files hold them, and how `toText` shows them.
import { GameError, type Position } from '@recreo/core';
import { COLORS } from './colors';
import type { Bonus, Brick } from './types';

/** What a letter stands for. */
export type Look = Omit<Brick<string>, keyof Position | 'explodesAt' | 'regeneratesAt'>;

const EMPTY = '.';

/** The colours that are written by their initials: all but the metals. */
const PLAIN_COLORS = /* @__PURE__ */ COLORS.slice(0, -2);

const KIND_SIGNS: Readonly<Record<string, Look>> = {
  '*': { color: 'orange', hits: 1, kind: 'explosive' },
  '+': { color: 'silver', hits: 3, kind: 'regenerating' },
  '!': { color: 'green', hits: 1, kind: 'growing' },
};

export const isBlank = (letter: string): boolean => letter === EMPTY || letter === ' ';

/** A colour's initial is a brick of one hit, a digit a silver one of that many, and `#` gold. */
export function plainLook(letter: string): Pick<Look, 'color' | 'hits'> | undefined {
  if (letter === '#') return { color: 'gold', hits: null };
  if (/^[1-9]$/.test(letter)) return { color: 'silver', hits: Number(letter) };
  const initial = letter.toLowerCase();
  const color = PLAIN_COLORS.find((name) => name[0] === initial);
  return color && { color, hits: 1 };
}

/** What a letter means unless a legend says otherwise. */
export const standardLook = (letter: string): Look | undefined =>
  plainLook(letter) ?? KIND_SIGNS[letter];

/** The standard letter that comes closest to a look. */
export function nearestLetter({ color, hits, kind }: Look): string {
  if (kind) return Object.keys(KIND_SIGNS).find((sign) => KIND_SIGNS[sign]!.kind === kind)!;
  if (hits === null) return '#';
  const hasInitial = hits === 1 && PLAIN_COLORS.some((name) => name === color);
  return hasInitial ? color.charAt(0).toUpperCase() : String(Math.min(hits, 9));
}

/** What `read` makes of each letter of `rows` that is not blank. */
export function readPicture<T extends Position>(
  rows: readonly string[],
  read: (letter: string, row: number, column: number) => T | undefined,
): T[] {
  return rows.flatMap((letters, row) =>
    Array.from(letters).flatMap(
      (letter, column) => (!isBlank(letter) && read(letter, row, column)) || [],
    ),
  );
}

/** Rows of letters, down to the last one that has something. */
export function drawPicture<T extends Position>(
  items: readonly T[],
  columns: number,
  letterOf: (item: T) => string,
): string[] {
  const length = Math.max(0, ...items.map(({ row }) => row + 1));
  const rows = Array.from({ length }, () => new Array<string>(columns).fill(EMPTY));
  for (const item of items) rows[item.row]![item.column] = letterOf(item);
  return rows.map((letters) => letters.join(''));
}

/** As many as the most levels hold on the presets' grid. */
const MAX_BRICKS = 1_680_000;

/** Far more than the bricks that levels have in common, and few enough to take little memory. */
const MAX_POOLED = 65_536;

/**
 * Makes the bricks of one file, or its bonuses. A letter takes a byte and a brick about sixty, so
 * levels that have the same look in the same cell share one frozen brick.
 */
function createPool<T extends object>(plural: string) {
  const pool = new Map<string, Position & T>();
  let count = 0;
  return (look: T, row: number, column: number): Position & T => {
    if (++count > MAX_BRICKS) {
      throw new GameError('too-large', `The file has over ${MAX_BRICKS} ${plural}.`);
    }
    const key = `${row} ${column} ${JSON.stringify(look)}`;
    const item = pool.get(key) ?? Object.freeze({ row, column, ...look });
    if (pool.size < MAX_POOLED) pool.set(key, item);
    return item;
  };
}

/** The pools of one file. */
export const createPools = () => ({
  brickOf: createPool<Look>('bricks'),
  bonusOf: createPool<Omit<Bonus, keyof Position>>('bonuses'),
});
