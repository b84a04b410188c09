// From the options of `simulate` to the settings of a run.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { GameError, type Seed } from '@recreo/core';
import { checkBoolean, checkChoice, checkInteger, checkOptions } from '@recreo/core/authoring';
import { checkSeed, copyJson, integerIn, isRecord, numberIn, show } from '@recreo/core/authoring';
import manifest from '../package.json';
import { profileOf, type GameOptions, type Profile } from './description';
import { aboutFile, checkNotInput } from './files';
import { loadGame, SIMULATED_GAMES, type SimulatedGame } from './games';
import { DEFAULT_PACE } from './match';
import type { OutputOptions } from './output';
import { programOf, type Settings, type Source } from './settings';
import { rangeOf, sizeOf, type Shard } from './shards';
import { askOnce } from './worker-process';

/** What to play. Only one of `game` and `engine` is required. */
export interface SimulateOptions extends OutputOptions {
  /** A built-in game, or the `id` that `engine` must have. */
  readonly game?: SimulatedGame | (string & {});
  /** The path of a module that exports a `GameDescription` as its default, or just an `engine`. */
  readonly engine?: string;
  /** One or two of `random`, a player of the game's, a module's path, `exec:COMMAND` and `tbp:COMMAND`. */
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
  /** In a match with a clock: the turns that each player takes in a second. 2 by default. */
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

const OPTIONS =
  'game engine players games seed options maxMoves timeout pace think threads shard resume output signal onGames';

const MAX_THREADS = 256;
const MAX_SECONDS = 1e6;

const checkCount = integerIn(1, Number.MAX_SAFE_INTEGER);

/** Checks the options, and gives the header of the run and the number of workers that it needs. */
export async function planRun(given: SimulateOptions) {
  checkOptions(given, OPTIONS.split(' '));
  const { resume = false, shard = { index: 1, count: 1 }, output } = given;
  const { threads = Math.min(availableParallelism(), MAX_THREADS) } = given;
  if (checkBoolean('resume', resume) && typeof output !== 'string') {
    throw mistake('To resume a run, name the file of its output.');
  }
  checkCount('shard.count', shard.count);
  checkInteger('shard.index', shard.index, 1, shard.count);
  checkInteger('threads', threads, 1, MAX_THREADS);

  const settings = await readSettings(given);
  const header = { settings, ...rangeOf(shard, settings.games) };
  const inputs = [settings.players, settings.engine ?? []].flat().flatMap(filesOf);
  if (typeof output === 'string') await checkNotInput(output, inputs);
  const tasks = sizeOf(header) * settings.players.length;
  return { header, threads: Math.max(1, Math.min(threads, tasks)) };
}

async function readSettings(given: SimulateOptions): Promise<Settings> {
  const engine = given.engine === undefined ? undefined : await identifyModule(given.engine);
  const profile = await readProfile(given);
  const { id, rulesVersion, options, isMatch, isWinnable } = profile;
  const names = choosePlayers(given.players, profile);
  const hasTbp = names.some((name) => programOf(name)?.protocol === 'tbp');
  const hasPace = isMatch && profile.hasClock;
  if (given.pace !== undefined && !hasPace) throw mistake('Only a match with a clock has a pace.');
  if (given.think !== undefined && !hasTbp) throw mistake('Only a tbp: player has time to think.');

  const { games = 100, seed = 1, timeout = 10, pace = DEFAULT_PACE, think = 0 } = given;
  return {
    recreo: manifest.version,
    game: id,
    rulesVersion,
    // The protocol takes the guideline rules for granted.
    options: hasTbp && id === 'tetris' ? { rules: 'guideline', ...options } : options,
    seed: String(checkSeed(seed)),
    games: checkCount('games', games),
    players: await Promise.all(names.map((name) => identifyPlayer(name, profile))),
    maxMoves: checkCount('maxMoves', given.maxMoves ?? profile.maxMoves),
    timeout: numberIn(Number.MIN_VALUE, MAX_SECONDS)('timeout', timeout),
    ...(engine && { engine }),
    ...(hasPace && { pace: numberIn(0.1, 60)('pace', pace) }),
    ...(hasTbp && { think: numberIn(0, MAX_SECONDS)('think', think) }),
    ...(isMatch && !hasPace && { match: true }),
    ...(engine && !isWinnable && { winnable: false }),
  };
}

function readOptions({ options = {} }: SimulateOptions): GameOptions {
  if (!isRecord(options))
    throw mistake(`The game's options must be an object, not ${show(options)}.`);
  if ('seed' in options) throw mistake("The seed is the run's, and not one of the game's options.");
  return copyJson(options);
}

async function readProfile(given: SimulateOptions): Promise<Profile> {
  const { game, engine: path, signal } = given;
  const options = readOptions(given);
  if (path === undefined) {
    const name = checkChoice('game', game, SIMULATED_GAMES, 'invalid-argument');
    return profileOf(await loadGame(name), options);
  }
  // A user's module may hang or crash, so it never runs in this process.
  const profile = await askOnce(['profile', path, options], signal);
  if (game === undefined || game === profile.id) return profile;
  throw mistake(`${path} is the engine of ${profile.id}, not of ${game}.`);
}

function choosePlayers(given: unknown, { playerNames, isMatch }: Profile): string[] {
  const [byDefault = 'random'] = playerNames;
  const names = given ?? [byDefault];
  const isList = Array.isArray(names) && names.every((name) => typeof name === 'string');
  if (!isList || names.length < 1 || names.length > 2) {
    throw mistake('Name one player, or two to compare.');
  }
  return isMatch && names.length === 1 ? [...names, byDefault] : names;
}

async function identifyPlayer(name: string, { playerNames }: Profile): Promise<Source> {
  const known = ['random', ...playerNames];
  if (known.includes(name) || programOf(name)?.command) return { name };
  if (existsSync(name)) return identifyModule(name);
  const choices = `${known.filter((it) => !it.includes(':')).join(', ')} or a file that exists`;
  throw mistake(`The player ${name} is not ${choices}. A program is 'exec:COMMAND'.`);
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
