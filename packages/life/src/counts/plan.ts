import { countBits } from '../bits';
import { intervalsOf, type Counting } from './counting';
import type { Term } from './terms';

/** With more intervals than this, looking each count up is faster than comparing sixteen at once. */
const MOST_INTERVALS = 12;

/** The words in the class of assembly/counts/plan.ts. */
const HEADER_WORDS = 11;

// Nanoseconds for each cell: to decide it, and for each byte of its count in each pass over a row.
const WORK = { deciding: 0.15, lookingUp: 1, pass: 0.04 };

/** A plan as assembly/counts/plan.ts reads it at `address`, and the work that it takes for a cell. */
export function writePlan(counting: Counting, terms: readonly Term[], address: number) {
  const { range, states, values = [], birth, survival } = counting;
  const hasWeights = terms.some(({ weight }) => weight > 1);
  const laneBytes = birth.length > 65_536 ? 4 : birth.length > 256 || hasWeights ? 2 : 1;
  const directions = terms.reduce(
    (mask, { plus, minus }) => mask | (1 << Math.max(plus.direction, minus.direction)),
    0,
  );
  const intervals = [birth, survival].map((list) =>
    intervalsOf(list).flatMap(([first, last]) => [first, last - first]),
  );
  const intervalCount = intervals.flat().length / 2;
  const hasTable = intervalCount > MOST_INTERVALS;

  const lists = [
    terms.flatMap(({ weight, plus, minus }) => [
      weight,
      ...[plus, minus].flatMap(({ direction, back, column }) => [direction, back, column]),
      0,
      0,
    ]),
    ...(hasTable ? [[], []] : intervals),
    values,
    hasTable ? tableOf(counting) : [],
  ];
  const starts = [HEADER_WORDS];
  for (const list of lists) starts.push(starts.at(-1)! + list.length);
  const words = new Int32Array(starts.at(-1)!);
  const bias = -counting.least;
  words.set([range, states, laneBytes, directions, bias, ...starts.map((at) => address + 4 * at)]);
  lists.forEach((list, i) => words.set(list, starts[i]));

  const passes = 1 + countBits(directions) + terms.length + (hasTable ? 0 : intervalCount);
  const lookUps = Number(hasTable) + Math.sign(values.length);
  return { words, work: WORK.deciding + WORK.lookingUp * lookUps + WORK.pass * passes * laneBytes };
}

function tableOf({ birth, survival }: Counting): Int32Array {
  const bytes = new Uint8Array(4 + 4 * Math.ceil(birth.length / 2));
  birth.forEach((isBorn, count) => {
    bytes[4 + 2 * count] = isBorn;
    bytes[5 + 2 * count] = survival[count]!;
  });
  return new Int32Array(bytes.buffer).fill(birth.length - 1, 0, 1);
}
