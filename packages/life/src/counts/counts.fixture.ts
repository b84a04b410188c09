// Larger than Life one cell at a time, too simple to be wrong, and rules to try it on.
import fc from 'fast-check';
import { EXTENDED } from '../extended/families';
import { initialize, step, toPattern, type State } from '../extended/index';
import type { Cell, PlainGrid } from '../plain-life.fixture';
import type { RangeRule } from '../rules/range';
import { countsOf } from './counting';

export const tick = (state: State, count = 1): State => step(state, { type: 'tick', count });

export const countingOf = (rule: string) => (EXTENDED.parseWorld(rule).rule as RangeRule).counting;

/** A square soup around the origin, under any rule and on any grid that has room for it. */
export function soupUnder(rule: string, side: number, seed: number): State {
  const { cells } = toPattern(initialize({ width: side, height: side, density: 0.4, seed }));
  return initialize({ pattern: { cells, rule } });
}

const digits = (length: number) =>
  fc.string({ unit: fc.constantFrom(...'0123456789ABCDEF'), minLength: length, maxLength: length });

function anyNeighborhood(range: number, states: number): fc.Arbitrary<string> {
  const cells = (2 * range + 1) * (2 * range + 1);
  const join = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(''));
  const lattice = fc.constantFrom('', 'H', 'L');
  const values = fc.oneof(fc.constant(''), join(fc.constant(',0'), digits(states - 1)));
  return fc.oneof(
    { arbitrary: fc.constantFrom(...'MNC2+X*#BDHA3LG'), weight: 4 },
    join(fc.constant('@'), digits((cells - 1) / 4), lattice),
    join(fc.constant('W'), fc.oneof(digits(cells), digits(2 * cells)), values, lattice),
  );
}

/** An HROT rule without B0, with any neighbourhood, and with a few intervals or with many. */
export const anyRangeRule: fc.Arbitrary<string> = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(2, 2, 3, 9, 256))
  .chain(([range, states]) =>
    anyNeighborhood(range, states).chain((neighborhood) => {
      const write = (survival: string, birth: string) =>
        `R${range},C${states},S${survival},B${birth},N${neighborhood}`;
      const { most } = countsOf(countingOf(write('', '')));
      if (most === 0) return fc.constant(write('0', ''));
      const count = fc.integer({ min: 1, max: Math.ceil(most * 0.7) });
      const interval = fc.tuple(count, count).map((ends) => ends.sort((a, b) => a - b).join('-'));
      const list = fc.oneof(
        fc.array(interval, { minLength: 1, maxLength: 2 }),
        fc.array(count, { minLength: 12, maxLength: 20 }),
      );
      return fc.tuple(list, list).map(([survival, birth]) => write(survival.join(), birth.join()));
    }),
  );

/** The cells of a grid some generations on, in reading order. */
export function countPlainly(cells: Cell[], rule: string, grid: PlainGrid, count: number): Cell[] {
  const { range, weights, values, isTriangular, states, least, birth, survival } = countingOf(rule);
  const { width, height, wrap } = grid;
  const left = 0 - (width >> 1);
  const top = 0 - (height >> 1);
  let now = new Uint8Array(width * height);
  for (const [x, y, state = 1] of cells) now[(y - top) * width + x - left] = state;

  const around = (at: number, side: number) => (wrap ? ((at % side) + side) % side : at);
  const stateAt = (x: number, y: number) =>
    x < 0 || x >= width || y < 0 || y >= height ? 0 : now[y * width + x]!;
  for (; count > 0; count--) {
    now = now.map((self, i) => {
      const x = i % width;
      const y = (i - x) / width;
      const down = isTriangular && (x + left + y + top) % 2 !== 0 ? -1 : 1;
      let sum = 0;
      for (let dy = -range, k = 0; dy <= range; dy++) {
        for (let dx = -range; dx <= range; dx++) {
          const state = stateAt(around(x + dx, width), around(y + down * dy, height));
          sum += weights[k++]! * (values?.[state] ?? Number(state === 1));
        }
      }
      if (self <= 1 && (self ? survival : birth)[sum - least]) return 1;
      return self && (self + 1) % states;
    });
  }
  return Array.from(now).flatMap((state, i): Cell[] => {
    const x = left + (i % width);
    const y = top + Math.floor(i / width);
    return state === 0 ? [] : [states > 2 ? [x, y, state] : [x, y]];
  });
}
