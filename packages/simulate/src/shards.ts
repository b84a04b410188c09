// How a run of numbered games, or of anything else, is divided among machines.
import { badFile } from './errors';

/** The games from number `first` to number `last`, counted from 1. */
export interface Range {
  readonly first: number;
  readonly last: number;
}

/** Slice `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const sizeOf = ({ first, last }: Range): number => last - first + 1;

/** The games of a shard. Sizes differ by one at most, so a shard of a short run may be empty. */
export function rangeOf({ index, count }: Shard, games: number): Range {
  const boundary = (shards: number) => Number((BigInt(games) * BigInt(shards)) / BigInt(count));
  return { first: boundary(index - 1) + 1, last: boundary(index) };
}

/** A file that holds a range of a run. */
interface Part extends Range {
  readonly name: string;
}

export const byRange = (a: Range, b: Range): number => a.first - b.first || a.last - b.last;

/** The parts, which are in order, must hold each of the run's `total` of `noun` exactly once. */
export function checkCoverage(parts: readonly Part[], total: number, noun: string): void {
  let next = 1;
  const checkNoGapBefore = (first: number) => {
    if (first > next) throw badFile(`No file has ${noun}s ${next} to ${first - 1}.`);
  };
  parts.forEach(({ name, first, last }, i) => {
    checkNoGapBefore(first);
    if (first < next)
      throw badFile(`${parts[i - 1]!.name} and ${name} overlap at ${noun} ${first}.`);
    next = last + 1;
  });
  checkNoGapBefore(total + 1);
}
