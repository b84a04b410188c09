import { createHash } from 'node:crypto';
import { GAMES, withSeed, type Game, type Options, type SimulatedGame } from './games';

/** All that decides the results of a run. Its shards must agree on every part. */
export interface Settings {
  /** The version of this package, and so of its solvers. */
  readonly recreo: string;
  /** The `id` of the engine. */
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: string;
  readonly games: number;
  readonly players: readonly Source[];
  readonly maxMoves: number;
  /** In seconds. */
  readonly timeout: number;
  /** The module of a game that is not built in. */
  readonly engine?: Source;
  /** In a match: the pieces that each player places in a second. */
  readonly pace?: number;
  /** With a `tbp:` player: the seconds that it may think before it is asked for a move. */
  readonly think?: number;
}

/** A player or an engine as it was named. A module has the digest that tells its versions apart. */
export interface Source {
  readonly name: string;
  readonly sha256?: string;
}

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

export const builtInGame = ({ game, engine }: Settings): Game | undefined =>
  engine ? undefined : GAMES[game as SimulatedGame];

export const isMatch = ({ pace }: Settings): boolean => pace !== undefined;

export const gameSeed = ({ seed }: Settings, number: number): string => `${seed}-${number}`;

/** What `initialize` takes to start the game of this number. */
export const gameOptions = (settings: Settings, number: number): Options =>
  withSeed(builtInGame(settings), settings.options, gameSeed(settings, number));

/** A one-way hash, so that a player cannot work back from its seed to the deal. */
export function playerSeed(settings: Settings, number: number, side: number): string {
  const role = side === 0 ? 'player' : 'opponent';
  const hash = createHash('sha256').update(`${role} of ${gameSeed(settings, number)}`);
  return hash.digest('hex').slice(0, 32);
}

/** The protocol and the shell command of a player that is a program. */
export function programOf(name: string): { protocol: string; command: string } | undefined {
  const [, protocol, command] = /^(exec|tbp):(.*)$/s.exec(name) ?? [];
  return protocol === undefined ? undefined : { protocol, command: command!.trim() };
}

/** Whether any code in the run is a user's, which may hang or crash. */
export function hasUsersCode({ engine, players }: Settings): boolean {
  return [...players, engine].some((source) => source && (source.sha256 ?? programOf(source.name)));
}
