// Orders that have the same pieces have the same tilings, so they are searched together. Until its
// turn comes, an order is kept as one number whose digits are its pieces.
import { GameError } from '@recreo/core';
import type { Field } from './field';
import { isInShard, type Shard } from './options';
import { countOrders, forEachOrder, type Pattern } from './patterns';

/** The pieces of any perfect clear from bags of seven come in fewer orders than this. */
export const MAX_ORDERS = 10_000_000;

const BATCH_SIZE = 1 << 17;

/** The different orders of a shard, in batches that each have one combination of pieces. */
export function batchesOf(
  { rules, pieces: needed }: Field,
  whole: readonly Pattern[],
  shard: Shard,
): { total: number; batches: Iterable<number[][]> } {
  const patterns = whole.map((pattern) => pattern.slice(0, needed + Number(rules.hold)));
  const { length } = patterns[0]!;
  const base = rules.letters.length;
  checkCount(patterns, base);

  const encode = (pieces: ArrayLike<number>) => {
    let code = 0;
    for (let i = 0; i < length; i++) code = code * base + pieces[i]!;
    return code;
  };
  const decode = (code: number) => {
    const pieces = Array<number>(length);
    for (let i = length - 1; i >= 0; i--, code = Math.floor(code / base)) pieces[i] = code % base;
    return pieces;
  };
  const sorted = new Uint8Array(length);
  const combinationOf = (pieces: readonly number[]) => {
    sorted.set(pieces);
    return encode(sorted.sort());
  };

  const groups = new Map<number, { readonly index: number; readonly codes: number[] }>();
  for (const pattern of patterns) {
    forEachOrder(pattern, (pieces) => {
      const combination = combinationOf(pieces);
      if (!groups.has(combination)) groups.set(combination, { index: groups.size, codes: [] });
    });
  }
  // A combination is split only if there are too few to go round, as each part repeats its search.
  const parts = Math.ceil(shard.count / groups.size);
  for (const pattern of patterns) {
    forEachOrder(pattern, (pieces) => {
      const { index, codes } = groups.get(combinationOf(pieces))!;
      const code = encode(pieces);
      if (isInShard(shard, index * parts + (code % parts))) codes.push(code);
    });
  }
  const distinct = Array.from(groups.values(), ({ codes }) =>
    Float64Array.from(codes)
      .sort()
      .filter((code, i, all) => code !== all[i - 1]),
  );

  function* batches() {
    for (const codes of distinct) {
      for (let start = 0; start < codes.length; start += BATCH_SIZE) {
        yield Array.from(codes.subarray(start, start + BATCH_SIZE), decode);
      }
    }
  }
  return { total: distinct.reduce((sum, codes) => sum + codes.length, 0), batches: batches() };
}

function checkCount(patterns: readonly Pattern[], base: number): void {
  const count = patterns.reduce((sum, pattern) => sum + countOrders(pattern), 0);
  if (count > MAX_ORDERS) {
    const message = `The patterns stand for ${count} orders; the limit is ${MAX_ORDERS}.`;
    throw new GameError('too-large', message);
  }
  if (!Number.isSafeInteger(patterns[0]!.reduce((codes) => codes * base, 1))) {
    throw new GameError('too-large', `The orders are too long for ${base} kinds of piece.`);
  }
}
