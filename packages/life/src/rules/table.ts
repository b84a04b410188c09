// A cell and its eight neighbours make a 9-bit number, the index into a rule's table. Written in
// octal, each digit is a row of the 3 × 3 square, from the top: 0o400 is north-west, 0o001 south-east.
import { countBits } from '../bits';
import type { Traits } from './traits';

/**
 * A rule that asks only whether each cell of the 3 × 3 square is alive. With more than two states it
 * is a Generations rule: only state 1 is alive, and only state 0 can be born. A live cell that does
 * not survive passes through each later state, and then to 0.
 */
export interface BinaryRule extends Traits {
  readonly kind: 'binary';
  /**
   * 1 where the centre of a 3 × 3 square is alive next. The index has a bit for each live cell, in
   * reading order from the highest: NW 256, N 128, NE 64, W 32, centre 16, E 8, SW 4, S 2, SE 1.
   */
  readonly table: Uint8Array;
}

export const TABLE_SIZE = 512;

/** The bit of the cell itself. */
export const CENTER = 0o020;

/** The neighbours that each neighbourhood counts, by the suffix of its rules. */
export const NEIGHBORHOODS = {
  /** Moore's: all eight. */
  '': 0o757,
  /** Hexagonal: a square grid sheared, so that north-east and south-west are not neighbours. */
  H: 0o653,
  /** Von Neumann's: the four that share an edge. */
  V: 0o252,
} as const;

export type Suffix = keyof typeof NEIGHBORHOODS;

/**
 * Hensel's letters, in alphabetical order, for the ways to arrange 0 to 4 live neighbours, each up
 * to turns and reflections. Those for 5 to 8 are the same with live and dead exchanged.
 */
// prettier-ignore
const ARRANGEMENTS: readonly Readonly<Record<string, number>>[] = [
  {},
  { c: 0o400, e: 0o200 },
  { a: 0o600, c: 0o500, e: 0o240, i: 0o202, k: 0o410, n: 0o401 },
  { a: 0o640, c: 0o504, e: 0o250, i: 0o700, j: 0o340, k: 0o412, n: 0o540, q: 0o601, r: 0o602, y: 0o502 },
  {
    a: 0o740, c: 0o505, e: 0o252, i: 0o550, j: 0o254, k: 0o614, n: 0o704,
    q: 0o641, r: 0o650, t: 0o702, w: 0o344, y: 0o514, z: 0o603,
  },
];

const arrangementsOf = (count: number) => ARRANGEMENTS[Math.min(count, 8 - count)]!;

/** The letters that may follow a count of Moore neighbours. */
export const lettersFor = (count: number): string[] => Object.keys(arrangementsOf(count));

/** Whether these live Moore neighbours are arranged as one of `letters` says. */
export function isArrangedAs(neighbors: number, letters: string): boolean {
  const count = countBits(neighbors);
  const images = symmetriesOf(count > 4 ? neighbors ^ NEIGHBORHOODS[''] : neighbors);
  return Array.from(letters).some((letter) => images.includes(arrangementsOf(count)[letter]!));
}

/** Transposing and flipping in turn goes through all eight turns and reflections. */
function symmetriesOf(square: number): number[] {
  return Array.from({ length: 8 }, (_, i) => (square = i & 1 ? flip(square) : transpose(square)));
}

/** Whether a rule is the same under each of `symmetriesOf`: all eight, unless it is hexagonal or a MAP. */
export function findSymmetries({ table }: BinaryRule): boolean[] {
  const images = Array.from(table, (_, square) => symmetriesOf(square));
  return Array.from({ length: 8 }, (_, way) =>
    table.every((lives, square) => lives === table[images[square]![way]!]),
  );
}

const flip = (square: number) => ((square & 0o007) << 6) | (square & 0o070) | (square >> 6);

const transpose = (square: number) =>
  (square & 0o421) |
  ((square & 0o210) >> 2) |
  ((square & 0o042) << 2) |
  ((square & 0o100) >> 4) |
  ((square & 0o004) << 4);

/** `lives` says whether a 3 × 3 square leaves its centre alive. Only a Generations rule has `states`. */
export function createRule(
  name: string,
  states: string | undefined,
  lives: (square: number) => boolean,
): BinaryRule {
  const table = new Uint8Array(TABLE_SIZE);
  for (let square = 0; square < TABLE_SIZE; square++) table[square] = Number(lives(square));
  return {
    kind: 'binary',
    name,
    states: Number(states ?? 2),
    hasB0: lives(0),
    hasStateSquares: !!states,
    table,
  };
}
