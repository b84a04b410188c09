import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { GameError, show } from './errors';

/** Where chance comes from. A number means its decimal string, so `42` and `'42'` are one seed. */
export type Seed = number | string;

/** A generator's 128 bits, as plain data that a game's state can hold. */
export type RandomState = readonly [number, number, number, number];

/** A generator to draw from within one function. Keep its `state()`, not the generator. */
export interface Random {
  /** A uniform integer from 0 to `bound − 1`. */
  int(bound: number): number;
  /** A uniform number from 0 up to but excluding 1, with 53 random bits. */
  float(): number;
  /** One of `items`, which must not be empty. */
  pick<T>(items: ArrayLike<T>): T;
  /** Shuffles `items` in place and returns them. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T;
  /** Where the generator stands: `createRandom` carries on from it. */
  state(): RandomState;
}

/** A xoroshiro128+ generator, started from a seed or resumed from a state. */
export function createRandom(from: Seed | RandomState): Random {
  const generator = xoroshiro128plusFromState(isState(from) ? from : hashSeed(from));
  const int = (bound: number) => uniformInt(generator, 0, bound - 1);
  return {
    int,
    float: () => ((generator.next() >>> 5) * 0x4000000 + (generator.next() >>> 6)) / TWO_TO_53,
    pick: (items) => items[int(items.length)]!,
    // Fisher and Yates.
    shuffle(items) {
      for (let i = items.length - 1; i > 0; i--) {
        const j = int(i + 1);
        const item = items[i];
        items[i] = items[j];
        items[j] = item;
      }
      return items;
    },
    state: () => generator.getState() as RandomState,
  };
}

/** A fresh seed of 128 bits, as 32 hexadecimal digits. The one impure function of this package. */
export function randomSeed(): string {
  // eslint-disable-next-line no-restricted-globals -- the one source of entropy
  const words = (globalThis as unknown as Host).crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}

/** Returns `value` if it is a seed. */
export function checkSeed(value: unknown): Seed {
  if (typeof value === 'string' || (typeof value === 'number' && Number.isFinite(value))) {
    return value;
  }
  throw new GameError('invalid-options', `seed must be a number or a string, not ${show(value)}.`);
}

interface Host {
  readonly crypto: { getRandomValues(array: Uint32Array): Uint32Array };
}

const TWO_TO_53 = 9007199254740992;

const isState = (from: Seed | RandomState): from is RandomState => Array.isArray(from);

/**
 * Absorbs the seed into 128 bits, a character a round. Each round is a bijection, so entropy is
 * kept; the closing rounds spread the last character, so that nearby seeds are unrelated.
 */
function hashSeed(seed: Seed): RandomState {
  const text = String(checkSeed(seed));
  let a = 1;
  let b = 2;
  let c = 3;
  let d = text.length;
  for (let i = 0; i < text.length + 2; i++) {
    a = avalanche(a + d + (i < text.length ? text.charCodeAt(i) : 0));
    b = avalanche(b + a);
    c = avalanche(c + b);
    d = avalanche(d + c);
  }
  // All zeros is the one state that the generator never leaves.
  return [a, b, c, a | b | c | d ? d : 1];
}

/** The finalizer of MurmurHash3. */
function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}
