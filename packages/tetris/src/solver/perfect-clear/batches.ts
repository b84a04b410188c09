// Orders that have the same pieces have the same tilings, so they are searched together. Until its
// turn comes, an order is kept as a code: one number whose digits are its pieces.
import { GameError } from '@recreo/core';
import { isInShard, type Shard } from './options';
import { numberCombinations } from './orders';
import { countOrders, type Pattern } from './patterns';

/** The pieces of any perfect clear of four lines, from bags of seven, come in fewer orders. */
export const MAX_ORDERS = 10_000_000;

const BATCH_SIZE = 131_072;

/** The codes of a shard's different orders, in batches that each have one combination of pieces. */
export function batchesOf(
  patterns: readonly Pattern[],
  base: number,
  shard: Shard,
): Float64Array[] {
  const weights = weightsOf(patterns, base);
  const forEach = (visit: Visit) => patterns.forEach((it) => forEachOrder(it, weights, visit));
  const isOwn = shard.count > 1 ? shareOut(forEach, shard) : () => true;
  const groups = new Map<number, number[]>();
  forEach((code, combination) => {
    if (!isOwn(code, combination)) return;
    const group = groups.get(combination);
    if (group) group.push(code);
    else groups.set(combination, [code]);
  });

  return Array.from(groups.values()).flatMap((group) => {
    const all = Float64Array.from(group);
    // One pattern gives each order once.
    const codes = patterns.length === 1 ? all : all.sort().filter((code, i) => code !== all[i - 1]);
    return Array.from({ length: Math.ceil(codes.length / BATCH_SIZE) }, (_, i) =>
      codes.subarray(i * BATCH_SIZE, (i + 1) * BATCH_SIZE),
    );
  });
}

/** A combination is split only if there are too few to go round, as each part repeats its search. */
function shareOut(forEach: (visit: Visit) => void, shard: Shard) {
  const indexes = new Map<number, number>();
  forEach((_, combination) => {
    if (!indexes.has(combination)) indexes.set(combination, indexes.size);
  });
  const parts = Math.ceil(shard.count / indexes.size);
  return (code: number, combination: number) =>
    isInShard(shard, indexes.get(combination)! * parts + (code % parts));
}

export function decode(code: number, base: number, length: number): number[] {
  const pieces = Array<number>(length);
  for (let i = length - 1; i >= 0; i--, code = Math.floor(code / base))
    pieces[i] = (code % base) | 0;
  return pieces;
}

/** What each piece adds to the number of a combination. It refuses patterns past the limits. */
function weightsOf(patterns: readonly Pattern[], base: number): number[] {
  const orders = patterns.reduce((sum, pattern) => sum + countOrders(pattern), 0);
  if (orders > MAX_ORDERS) {
    const message = `The patterns stand for ${orders} orders; the limit is ${MAX_ORDERS}.`;
    throw new GameError('too-large', message);
  }
  const most = Array.from({ length: base }, (_, piece) => {
    const draws = (pattern: Pattern) =>
      pattern.filter(({ choices, drawn }) => drawn === 0 && choices.includes(piece)).length;
    return patterns.reduce((count, pattern) => Math.max(count, draws(pattern)), 0);
  });
  const { weights, combinations } = numberCombinations(most);
  const codes = patterns[0]!.reduce((count) => count * base, 1);
  if (Number.isSafeInteger(Math.max(codes, combinations))) return weights;
  throw new GameError('too-large', `The orders are too long for ${base} kinds of piece.`);
}

type Visit = (code: number, combination: number) => void;

function forEachOrder(pattern: Pattern, weights: readonly number[], visit: Visit): void {
  const pieces = pattern.map(() => 0);

  function fill(index: number, code: number, combination: number): void {
    const { choices, drawn } = pattern[index]!;
    for (let i = 0; i < choices.length; i++) {
      const piece = (pieces[index] = choices[i]!);
      if (pieces.indexOf(piece, index - drawn) < index) continue;
      const longer = code * weights.length + piece;
      if (index + 1 < pattern.length) fill(index + 1, longer, combination + weights[piece]!);
      else visit(longer, combination + weights[piece]!);
    }
  }

  fill(0, 0, 0);
}
