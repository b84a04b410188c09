// Life one cell at a time, too simple to be wrong: what the fast paths are tested against.
import fc from 'fast-check';
import { canLeap } from './plane/hashlife';
import { liveCells } from './queries';
import { parseWorld } from './rule';
import type { State } from './types';

/** Only a cell of a Generations rule has a state. */
export type Cell = readonly [x: number, y: number, state?: number];

export interface PlainGrid {
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
}

const generations = fc.constantFrom(3, 4, 5, 8, 9, 21, 256).map((count) => `/${count}`);

/** A rule of any family, and often Conway's. It may have B0, or else it may have more states. */
export function anyRule(hasB0: boolean): fc.Arbitrary<string> {
  const states = hasB0 ? fc.constant('') : fc.oneof(fc.constant(''), generations);
  const counts = (most: number, suffix: string) => {
    const all = Array.from({ length: most + 1 }, (_, count) => count);
    return fc
      .tuple(fc.subarray(all.slice(hasB0 ? 0 : 1)), fc.subarray(all), states)
      .map(([birth, survival, last]) => `B${birth.join('')}/S${survival.join('')}${last}${suffix}`);
  };
  const map = fc
    .tuple(fc.uint8Array({ minLength: 64, maxLength: 64 }), states)
    .map(([bytes, last]) => {
      if (!hasB0) bytes[0] &= 0x7f;
      return `MAP${Buffer.from(bytes).toString('base64').replaceAll('=', '')}${last}`;
    });
  const isotropic = fc.constantFrom('B2-a/S12', 'B3/S2-i34q', 'B2ek3-j/S1c23-a4i/4');
  return fc.oneof(
    fc.constant('B3/S23'),
    counts(8, ''),
    counts(6, 'H'),
    counts(4, 'V'),
    map,
    isotropic,
  );
}

/** A state's cells that are not dead, in reading order. */
export const cellsOf = (state: State): Cell[] =>
  liveCells(state).map(({ x, y, state }) =>
    state ? [Number(x), Number(y), state] : [Number(x), Number(y)],
  );

/** The cells of a grid some generations on, in reading order. */
export function runGrid(cells: Cell[], rule: string, grid: PlainGrid, count: number): Cell[] {
  const { table, states } = parseWorld(rule).rule;
  const { width, height, wrap } = grid;
  const left = 0 - Math.floor(width / 2);
  const top = 0 - Math.floor(height / 2);
  let now = new Uint8Array(width * height);
  for (const [x, y, state = 1] of cells) now[(y - top) * width + x - left] = state;

  const at = (x: number, y: number) => {
    if (wrap) return now[((y + height) % height) * width + ((x + width) % width)]!;
    return x < 0 || x >= width || y < 0 || y >= height ? 0 : now[y * width + x]!;
  };
  for (; count > 0; count--) {
    now = now.map((self, i) => {
      const x = i % width;
      const y = (i - x) / width;
      let square = 0;
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) square = 2 * square + Number(at(x + dx, y + dy) === 1);
      }
      if (self <= 1 && table[square]) return 1;
      return self === 0 ? 0 : (self + 1) % states;
    });
  }
  const after: Cell[] = [];
  now.forEach((state, i) => {
    const x = left + (i % width);
    const y = top + Math.floor(i / width);
    if (state) after.push(states > 2 ? [x, y, state] : [x, y]);
  });
  return after;
}

/** The cells of the plane some generations on: those of a grid too wide for light to cross. */
export function runPlane(cells: Cell[], rule: string, count: number): Cell[] {
  const reach = cells.reduce((most, [x, y]) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  const side = 2 * (reach + count + 1);
  return runGrid(cells, rule, { width: side, height: side, wrap: false }, count);
}

/** Which algorithm gave a state of the plane. */
export const algorithmOf = (state: State): string =>
  canLeap(state.universe.toTree()) ? 'HashLife' : 'tiles';
