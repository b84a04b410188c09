// Larger than Life adds up a weighted neighbourhood and looks the count up. So does any rule of
// eight neighbours, given the right weights, and one stepper runs them all.
import { CENTER, NEIGHBORHOODS, TABLE_SIZE, type BinaryRule } from '../rules/table';

/** What a cell counts. */
export interface Neighborhood {
  readonly range: number;
  /** For each cell of the square within range, itself included, in reading order. */
  readonly weights: Int32Array;
  /** What each state counts as. Without it, state 1 counts as 1 and the others as 0. */
  readonly values?: readonly number[] | undefined;
  /** Whether the weights are upside down where x + y is odd. */
  readonly isTriangular?: boolean;
}

/** A rule, ready to run. Cells that fail to survive age, as under Generations. */
export interface Counting extends Neighborhood {
  readonly states: number;
  /** The least count that there can be, and that of empty space. */
  readonly least: number;
  readonly empty: number;
  /** 1 for each count that gives birth, or survival, from the least possible to the greatest. */
  readonly birth: Uint8Array;
  readonly survival: Uint8Array;
}

/** The least count, the greatest, and that of empty space. */
export function countsOf({ weights, values = [0, 1] }: Neighborhood) {
  let positive = 0;
  let negative = 0;
  for (const weight of weights) {
    if (weight > 0) positive += weight;
    else negative += weight;
  }
  const low = Math.min(...values);
  const high = Math.max(...values);
  return {
    least: positive * low + negative * high,
    most: positive * high + negative * low,
    empty: (positive + negative) * values[0]!,
  };
}

/** An interval is its first number and its last. */
export type Interval = readonly [first: number, last: number];

/** The stretches of a list that are 1, by their places in it. */
export function intervalsOf(list: Uint8Array): Interval[] {
  const intervals: Interval[] = [];
  for (let first = list.indexOf(1); first >= 0;) {
    const gap = list.indexOf(0, first);
    const end = gap < 0 ? list.length : gap;
    intervals.push([first, end - 1]);
    first = list.indexOf(1, end);
  }
  return intervals;
}

/** Tries to count the neighbours alike, which is faster, and else gives each a bit of the count. */
export function countingOf({ table, states }: BinaryRule): Counting {
  const bits = Int32Array.from({ length: 9 }, (_, i) => (TABLE_SIZE / 2) >> i);
  const choices = Object.values(NEIGHBORHOODS).map((mask) =>
    bits.map((bit) => Math.sign(bit & mask)),
  );
  const countings = [...choices, bits].map((weights) => {
    const countOf = (square: number) =>
      weights.reduce((sum, weight, i) => (square & bits[i]! ? sum + weight : sum), 0);
    const birth = new Uint8Array(countOf(TABLE_SIZE - 1) + 1);
    const survival = birth.slice();
    const listFor = (square: number) => (square & CENTER ? survival : birth);
    table.forEach((lives, square) => (listFor(square)[countOf(square)] = lives));
    const agrees = table.every((lives, square) => listFor(square)[countOf(square)] === lives);
    return agrees && { range: 1, weights, states, least: 0, empty: 0, birth, survival };
  });
  return countings.find((counting) => counting !== false)!;
}

/**
 * Under B0 an endless background comes alive, and then stays so or dies again. As in Golly, the
 * cells that are kept are those that differ from it. These are their rules, to be run in turn.
 */
export function againstBackground(counting: Counting): Counting[] {
  const { birth, survival } = counting;
  const invert = (list: Uint8Array) => list.map((lives) => 1 - lives);
  // Exchanging live and dead turns the greatest count into the least.
  const fromAlive = { birth: survival.slice().reverse(), survival: birth.slice().reverse() };
  const toAlive = (lists: Pick<Counting, 'birth' | 'survival'>) => ({
    ...counting,
    birth: invert(lists.birth),
    survival: invert(lists.survival),
  });
  const afterAlive = { ...counting, ...fromAlive };
  return fillsSpace(afterAlive) ? [toAlive(fromAlive)] : [toAlive(counting), afterAlive];
}

/** Whether empty space comes alive. */
export function fillsSpace({ birth, least, empty }: Counting): boolean {
  return birth[empty - least] === 1;
}

/** The same rule without a hole at the centre of its neighbourhood, which would take terms of its own. */
export function fillCenter(counting: Counting): Counting {
  const { range, weights, values, birth, survival } = counting;
  const center = weights.length >> 1;
  if (values || weights[center] !== 0 || weights[center - (2 * range + 1)] !== 1) return counting;
  const lengthen = (list: Uint8Array, shift: number) => {
    const longer = new Uint8Array(list.length + 1);
    longer.set(list, shift);
    return longer;
  };
  return {
    ...counting,
    weights: weights.slice().fill(1, center, center + 1),
    birth: lengthen(birth, 0),
    survival: lengthen(survival, 1),
  };
}

/** How far beyond a pattern a cell can be born. Further out, it sees too little of the pattern. */
export function reachOf(counting: Counting): number {
  const { range, weights, values, birth } = counting;
  if (fillsSpace(counting)) return Infinity;
  if (!birth.includes(1)) return 0;
  const fewest = birth.indexOf(1) + counting.least;
  if (values) return range;

  const side = 2 * range + 1;
  const rows = new Int32Array(side);
  const columns = new Int32Array(side);
  weights.forEach((weight, i) => {
    rows[Math.floor(i / side)]! += Math.max(0, weight);
    columns[i % side]! += Math.max(0, weight);
  });
  const reachOver = (lines: Int32Array) => {
    let seen = 0;
    const deep = lines.findIndex((line) => (seen += line) >= fewest);
    return Math.max(0, range - deep);
  };
  return Math.max(
    ...[rows, columns].flatMap((lines) => [reachOver(lines), reachOver(lines.reverse())]),
  );
}

/** The neighbourhood as each kind of cell sees it: that where x + y is even comes first. */
export function orientationsOf({ range, weights, isTriangular }: Neighborhood): Int32Array[] {
  if (!isTriangular) return [weights];
  const side = 2 * range + 1;
  const flipped = (i: number) => weights[(side - 1 - Math.floor(i / side)) * side + (i % side)]!;
  return [weights, weights.map((_, i) => flipped(i))];
}
