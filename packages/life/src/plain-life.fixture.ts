// Life one cell at a time, too simple to be wrong: what the fast paths are tested against.
import fc from 'fast-check';
import { liveCells } from './queries';
import type { State } from './types';

export type Cell = readonly [x: number, y: number];

export interface PlainRule {
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

export interface PlainGrid {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
}

export const PLAIN_CONWAY: PlainRule = { birth: [3], survival: [2, 3] };

export const ruleText = ({ birth, survival }: PlainRule): string =>
  `B${birth.join('')}/S${survival.join('')}`;

/** Any rule in which a birth takes at least `fewest` neighbours, and often Conway's. */
export const anyRule = (fewest: number): fc.Arbitrary<PlainRule> => {
  const counts = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const random = fc.record({
    birth: fc.subarray(counts.slice(fewest)),
    survival: fc.subarray(counts),
  });
  return fc.oneof(fc.constant(PLAIN_CONWAY), random, random);
};

/** A state's live cells, in reading order. */
export const cellsOf = (state: State): Cell[] =>
  liveCells(state).map(({ x, y }) => [Number(x), Number(y)]);

/** The cells of a grid some generations on, in reading order. */
export function runGrid(cells: Cell[], rule: PlainRule, grid: PlainGrid, count: number): Cell[] {
  const { width, height, wrap } = grid;
  const [left, top] = [0 - Math.floor(width / 2), 0 - Math.floor(height / 2)];
  let alive = new Uint8Array(width * height);
  for (const [x, y] of cells) alive[(y - top) * width + x - left] = 1;

  const at = (x: number, y: number) => {
    if (wrap) return alive[((y + height) % height) * width + ((x + width) % width)]!;
    return x < 0 || x >= width || y < 0 || y >= height ? 0 : alive[y * width + x]!;
  };
  for (; count > 0; count--) {
    alive = alive.map((self, i) => {
      const [x, y] = [i % width, Math.floor(i / width)];
      let neighbours = -self;
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) neighbours += at(x + dx, y + dy);
      }
      return Number((self ? rule.survival : rule.birth).includes(neighbours));
    });
  }
  const after: Cell[] = [];
  alive.forEach((cell, i) => cell && after.push([left + (i % width), top + Math.floor(i / width)]));
  return after;
}

/** The cells of the plane some generations on: those of a grid too wide for light to cross. */
export function runPlane(cells: Cell[], rule: PlainRule, count: number): Cell[] {
  const side = 2 * (Math.max(0, ...cells.flat().map(Math.abs)) + count + 1);
  return runGrid(cells, rule, { width: side, height: side, wrap: false }, count);
}
