// From the options of `simulate` to the settings of a run.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { GameError, type Seed } from '@recreo/core';
import {
  checkBoolean,
  checkChoice,
  checkOptions,
  checkSeed,
  copyJson,
} from '@recreo/core/authoring';
import { integerIn, isRecord, numberIn, show } from '@recreo/core/authoring';
import manifest from '../package.json';
import { aboutFile } from './files';
import { DEFAULT_MAX_MOVES, GAMES, SIMULATED_GAMES } from './games';
import type { Game, Options, SimulatedGame } from './games';
import type { OutputOptions } from './output';
import type { Header } from './records';
import { programOf, rangeOf, sizeOf, type Settings, type Shard, type Source } from './settings';
import { askOnce } from './worker-process';

/** What to play. Only one of `game` and `engine` is required. */
export interface SimulateOptions extends OutputOptions {
  /** A built-in game, or the `id` that `engine` must have. */
  readonly game?: SimulatedGame | (string & {});
  /** The path of a module that exports an `engine`, and perhaps a `player` as its `solver`. */
  readonly engine?: string;
  /** One or two of `random`, `solver`, a module's path, `exec:COMMAND` and `tbp:COMMAND`. */
  readonly players?: readonly string[];
  /** 100 by default. */
  readonly games?: number;
  /** Game n is dealt from the seed `SEED-n`. 1 by default. */
  readonly seed?: Seed;
  /** The options of the game's `initialize`, without `seed`. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Stops a game after this many actions and ticks. */
  readonly maxMoves?: number;
  /** The seconds that a user's bot may take over one answer. 10 by default. */
  readonly timeout?: number;
  /** In a match: the pieces that each player places in a second of the game. 2 by default. */
  readonly pace?: number;
  /** The seconds that a `tbp:` bot may think before it is asked for each move. 0 by default. */
  readonly think?: number;
  /** How many games to play at once, up to 256. One for each core by default. */
  readonly threads?: number;
  /** Plays only this slice of the games. */
  readonly shard?: Shard;
  /** Keeps the games that the file `output` already has, and plays the rest. */
  readonly resume?: boolean;
}

export interface Plan {
  readonly header: Header;
  readonly threads: number;
  /** The files that the players and the engine may be read from. */
  readonly inputs: readonly string[];
}

/** What a run needs to know of its game, built in or not. */
interface Subject extends Pick<Settings, 'game' | 'rulesVersion' | 'engine'> {
  readonly builtIn?: Game;
  readonly playerNames: readonly string[];
}

const OPTIONS =
  'game engine players games seed options maxMoves timeout pace think threads shard resume output signal onGames';

const MAX_THREADS = 256;
const MAX_SECONDS = 1e6;
const DEFAULT_PACE = 2;

const checkCount = integerIn(1, Number.MAX_SAFE_INTEGER);

export async function planRun(given: SimulateOptions): Promise<Plan> {
  checkOptions(given, OPTIONS.split(' '));
  const { resume = false, shard = { index: 1, count: 1 }, output } = given;
  const { threads = Math.min(availableParallelism(), MAX_THREADS) } = given;
  if (checkBoolean('resume', resume) && typeof output !== 'string') {
    throw mistake('To resume a run, name the file of its output.');
  }
  integerIn(1, checkCount('shard.count', shard.count))('shard.index', shard.index);
  integerIn(1, MAX_THREADS)('threads', threads);

  const settings = await readSettings(given);
  const header = { settings, ...rangeOf(shard, settings.games) };
  return {
    header,
    threads: Math.max(1, Math.min(threads, sizeOf(header) * settings.players.length)),
    inputs: [...settings.players, ...(settings.engine ? [settings.engine] : [])].flatMap(filesOf),
  };
}

async function readSettings(given: SimulateOptions): Promise<Settings> {
  const subject = await (given.engine === undefined
    ? findGame(given)
    : inspect(given.engine, given));
  const { game, rulesVersion, builtIn, engine } = subject;
  const isMatch = builtIn === GAMES['tetris-versus'];
  const names = choosePlayers(given.players, subject, isMatch);
  const hasTbp = names.some((name) => programOf(name)?.protocol === 'tbp');
  if (hasTbp && !isMatch && builtIn !== GAMES.tetris) {
    throw mistake('A tbp: player plays only tetris and tetris-versus.');
  }
  if (given.pace !== undefined && !isMatch) throw mistake('Only tetris-versus has a pace.');
  if (given.think !== undefined && !hasTbp) throw mistake('Only a tbp: player has time to think.');

  const { games = 100, seed = 1, timeout = 10, pace = DEFAULT_PACE, think = 0 } = given;
  const { maxMoves = builtIn?.maxMoves ?? DEFAULT_MAX_MOVES } = given;
  // The protocol takes the guideline rules for granted.
  const options = { ...(hasTbp && !isMatch && { rules: 'guideline' }), ...readOptions(given) };
  return {
    recreo: manifest.version,
    game,
    rulesVersion,
    options: builtIn?.withDefaults?.(options) ?? options,
    seed: String(checkSeed(seed)),
    games: checkCount('games', games),
    players: await Promise.all(names.map((name) => identifyPlayer(name, subject))),
    maxMoves: checkCount('maxMoves', maxMoves),
    timeout: numberIn(Number.MIN_VALUE, MAX_SECONDS)('timeout', timeout),
    ...(engine && { engine }),
    ...(isMatch && { pace: numberIn(0.1, 60)('pace', pace) }),
    ...(hasTbp && { think: numberIn(0, MAX_SECONDS)('think', think) }),
  };
}

function readOptions({ options = {} }: SimulateOptions): Options {
  if (!isRecord(options))
    throw mistake(`The game's options must be an object, not ${show(options)}.`);
  if ('seed' in options) throw mistake("The seed is the run's, and not one of the game's options.");
  return copyJson(options);
}

async function findGame(given: SimulateOptions): Promise<Subject> {
  const game = checkChoice('game', given.game, SIMULATED_GAMES, 'invalid-argument');
  const builtIn = GAMES[game];
  const { rulesVersion } = (await builtIn.loadEngine()).engine;
  return { game, rulesVersion, builtIn, playerNames: Object.keys(builtIn.players) };
}

/** Asks a worker about a user's engine, which never runs in this process. */
async function inspect(path: string, { game, signal }: SimulateOptions): Promise<Subject> {
  const engine = await identifyModule(path);
  const { id, rulesVersion, hasSolver } = await askOnce({ type: 'inspect', path }, signal);
  if (game !== undefined && game !== id)
    throw mistake(`${path} is the engine of ${id}, not of ${game}.`);
  return { game: id, rulesVersion, engine, playerNames: hasSolver ? ['solver'] : [] };
}

function choosePlayers(given: unknown, { playerNames }: Subject, isMatch: boolean): string[] {
  const names = given ?? [playerNames[0] ?? 'random'];
  const isList = Array.isArray(names) && names.every((name) => typeof name === 'string');
  if (!isList || names.length < 1 || names.length > 2) {
    throw mistake('Name one player, or two to compare.');
  }
  return isMatch && names.length === 1 ? [...names, 'solver'] : names;
}

async function identifyPlayer(name: string, { playerNames }: Subject): Promise<Source> {
  const known = ['random', ...playerNames];
  if (known.includes(name) || programOf(name)?.command) return { name };
  if (existsSync(name)) return identifyModule(name);
  throw mistake(
    `The player ${name} is not ${known.filter((it) => !it.includes(':')).join(', ')} or a file that exists. A program is 'exec:COMMAND'.`,
  );
}

function identifyModule(name: string): Promise<Source> {
  return aboutFile(name, async () => {
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(name)) hash.update(chunk as Buffer);
    return { name, sha256: hash.digest('hex') };
  });
}

/** A module's file, or each word of a command, since any of them may name the bot. */
function filesOf({ name, sha256 }: Source): string[] {
  if (sha256) return [name];
  const words = programOf(name)?.command.match(/(?:"[^"]*"|'[^']*'|\\.|[^\s;&|<>()=])+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'|\\(\W)/g, '$1$2$3'));
}

const mistake = (message: string) => new GameError('invalid-argument', message);
