import { createHash } from 'node:crypto';
import { GAMES, type SimulatedGame } from './games';

type Options = Readonly<Record<string, unknown>>;

/** All that decides the results of a run. Its shards must agree on every part. */
export interface Settings {
  /** The version of the command, and so of its solvers. */
  readonly recreo: string;
  readonly game: SimulatedGame;
  readonly rulesVersion: number;
  readonly options: Options;
  readonly seed: string;
  readonly games: number;
  readonly players: readonly PlayerId[];
  readonly maxMoves: number;
  /** In seconds. */
  readonly timeout: number;
}

/** `random`, `solver`, or a module's path with the digest that tells its versions apart. */
export interface PlayerId {
  readonly name: string;
  readonly sha256?: string;
}

/** The games from number `first` to number `last`, counted from 1. */
export interface Range {
  readonly first: number;
  readonly last: number;
}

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

export const gameSeed = ({ seed }: Settings, number: number): string => `${seed}-${number}`;

/** A one-way hash, so that a player cannot work back from its seed to the deal. */
export function playerSeed(settings: Settings, number: number): string {
  const hash = createHash('sha256').update(`player of ${gameSeed(settings, number)}`);
  return hash.digest('hex').slice(0, 32);
}

/** The options as given, with a medium board where a size is needed and none is. */
export function withDefaults(game: SimulatedGame, options: Options): Options {
  const hasSize = ['difficulty', 'rows', 'columns'].some((key) => key in options);
  if (!GAMES[game].sized || hasSize || isFixed(game, options)) return options;
  return { difficulty: 'medium', ...options };
}

/** What `initialize` takes to start the game of this number. */
export function gameOptions(settings: Settings, number: number): Options {
  const { game, options } = settings;
  return isFixed(game, options) ? options : { ...options, seed: gameSeed(settings, number) };
}

function isFixed(game: SimulatedGame, options: Options): boolean {
  const { fixedBy } = GAMES[game];
  return fixedBy !== undefined && fixedBy in options;
}
