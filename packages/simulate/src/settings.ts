import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { GameError } from '@recreo/core';
import manifest from '../package.json';
import { withSeed, type GameDescription } from './description';
import { loadGame } from './games';

/** All that decides the results of a run. Its shards must agree on it. */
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
  /** In a match with a clock: the turns that each player takes in a second. */
  readonly pace?: number;
  /** With a `tbp:` player: the seconds that it may think before it is asked for a move. */
  readonly think?: number;
  /** Marks a match that has no `pace`. */
  readonly match?: true;
  /** Marks an `engine` whose game cannot be won. */
  readonly winnable?: false;
}

/** A player or an engine as it was named. A module has the digest that tells its versions apart. */
export interface Source {
  readonly name: string;
  readonly sha256?: string;
}

/** Nothing for a user's game: a module that a file names is not run by reading that file. */
export async function builtInGame(settings: Settings): Promise<GameDescription | undefined> {
  return settings.engine ? undefined : loadGame(settings.game);
}

export const isMatch = ({ pace, match }: Settings): boolean => match ?? pace !== undefined;

export const gameSeed = ({ seed }: Settings, number: number): string => `${seed}-${number}`;

/** What `initialize` takes to start the game of this number, under the rules that the run began with. */
export function gameOptions(game: GameDescription, settings: Settings, number: number): unknown {
  const { rulesVersion: played } = settings;
  const { id, rulesVersion, upgrade } = game.engine;
  const options = withSeed(game, settings.options, gameSeed(settings, number));
  if (played === rulesVersion) return options;
  if (upgrade && played < rulesVersion) return upgrade(options, played);
  throw new GameError('unsupported', `Version ${played} of the rules of ${id} cannot be played.`);
}

/** The first release whose built-in players play as those of this run do today. */
function samePlayersSince({ game, players }: Settings): string {
  const hasSolver = players.some(({ name }) => name === 'solver');
  return game === 'samegame' && hasSolver ? '0.3.0' : '0.2.0';
}

/** Why two runs are not the same one, or nothing if they are, perhaps under two releases. */
export async function findDifference(a: Settings, b: Settings): Promise<string | undefined> {
  const differs = (key: keyof Settings) => !isDeepStrictEqual(a[key], b[key]);
  const keys = Object.keys({ ...a, ...b }) as (keyof Settings)[];
  const key = keys.find((it) => differs(it) && !['recreo', 'rulesVersion', 'options'].includes(it));
  if (key) return `see "${key}"`;
  if (differs('recreo') && !(hasTodaysPlayers(a) && hasTodaysPlayers(b))) {
    return `see "recreo", as the players of ${a.recreo} and ${b.recreo} may differ`;
  }
  if (!differs('rulesVersion')) return differs('options') ? 'see "options"' : undefined;

  const game = await builtInGame(a);
  if (game && isDeepStrictEqual(gameOptions(game, a, 1), gameOptions(game, b, 1))) return undefined;
  if (differs('options')) return 'see "options"';
  return `versions ${a.rulesVersion} and ${b.rulesVersion} of the rules give other games`;
}

function hasTodaysPlayers(settings: Settings): boolean {
  const { recreo } = settings;
  const { compare } = new Intl.Collator('en', { numeric: true });
  return compare(samePlayersSince(settings), recreo) <= 0 && compare(recreo, manifest.version) <= 0;
}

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
