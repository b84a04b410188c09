// The law that a view hides the generator, from which a player could work out all that is to come.
import { createRandom, type RandomState, type Seed } from '../random';
import { Breach } from './laws';

/** How many draws may lie between two views. */
const MAX_DRAWS = 4096;

/** Small numbers, such as a row of tiles, are not worth the search. */
const LEAST_MAGNITUDE = 1 << 20;

/**
 * Gives the check of a game's views at each moment, by their names. Four numbers may be a bitboard, so they count
 * as a generator only if drawing leads to them: from the seed, or from those in the view before.
 */
export function watchForGenerator(seed: Seed): (views: Readonly<Record<string, unknown>>) => void {
  let before: RandomState[] = [createRandom(seed).state()];
  let isFirst = true;
  return (views) => {
    const found = Object.entries(views).flatMap(([name, view]) => [...candidatesIn(view, name)]);
    for (const [path, words] of found) {
      // Numbers that merely stay as they were prove nothing, unless they are the seed's.
      if (before.some((start) => leadsTo(start, words, isFirst))) {
        throw new Breach(`its view holds the random generator (at ${path})`);
      }
    }
    before = found.map(([, words]) => words);
    isFirst = false;
  };
}

function* candidatesIn(value: unknown, path: string): Generator<[string, RandomState]> {
  if (typeof value !== 'object' || value === null) return;
  if (looksRandom(value)) yield [path, value];
  for (const [key, field] of Object.entries(value)) yield* candidatesIn(field, `${path}.${key}`);
}

function looksRandom(value: object): value is RandomState {
  if (!Array.isArray(value) || value.length !== 4 || !value.every(Number.isInteger)) return false;
  return (value as number[]).filter((word) => Math.abs(word) >= LEAST_MAGNITUDE).length >= 2;
}

function leadsTo(start: RandomState, end: RandomState, atOnce: boolean): boolean {
  const random = createRandom(start);
  for (let draws = 0; draws <= MAX_DRAWS; draws++) {
    const arrived = random.state().every((word, i) => word === end[i]);
    if (arrived && (draws > 0 || atOnce)) return true;
    // A bound of 2 takes exactly one step of the generator.
    random.int(2);
  }
  return false;
}
