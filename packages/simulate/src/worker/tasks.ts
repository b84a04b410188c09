// What the pool may ask of a worker.
import { inspect } from 'node:util';
import { GameError, verifyReplay } from '@recreo/core';
import type { ErrorCode, Replay, ReplayFault, Result, Status, VerifyOptions } from '@recreo/core';
import { profileOf, type GameDescription, type GameOptions, type Profile } from '../description';
import { RunError } from '../errors';
import { blame } from '../thrown';
import { loadGame } from '../games';
import { sidesOf } from '../match';
import { builtInBot, moduleBot, randomBot, type Bot } from '../players/bot';
import { connectExec, programBot } from '../players/program';
import type { Fault, Outcome } from '../records';
import { gameOptions, gameSeed, isMatch, programOf } from '../settings';
import type { Settings, Source } from '../settings';
import type { Range } from '../shards';
import { importGame, importPlayer } from '../user-modules';
import { Game, type Deal } from './game';
import { Journal, type Notes } from './journal';
import { failedGame, playGame } from './play-game';
import type { Stopwatch } from './watchdog';

/** The verdict of `verifyReplay`, without the last state. */
export interface EngineVerdict {
  readonly valid: boolean;
  /** The `id` of the engine. */
  readonly game: string;
  /** Set for a game of two players. `status` and `result` are then the first's. */
  readonly match?: true;
  readonly status?: Status;
  readonly result?: Result;
  readonly fault?: ReplayFault;
}

/** Some games for one of the players. In a match, that player has the first side. */
export interface Batch extends Range {
  readonly player: number;
}

/** A task is a call of one of the methods of `Host`. */
export type Method = Exclude<keyof Host, 'perform'>;
export type Task<Name extends Method = Method> = readonly [Name, ...Parameters<Host[Name]>];
export type ResultOf<Name extends Method> = Awaited<ReturnType<Host[Name]>>;

export interface Reply {
  readonly result?: unknown;
  /** One without a `code` is a bug. */
  readonly error?: { readonly code?: ErrorCode; readonly message: string };
}

/** Loading may read a model, so it gets this long at least. */
const MIN_LOAD_SECONDS = 60;
/** An idle worker that does not come round to its timer for this long is stuck. */
const IDLE_SECONDS = 2;

/** The game and the bots of one worker, with a method for each task. */
export class Host {
  private readonly journal: Journal;
  private heartbeat: NodeJS.Timeout | undefined;
  private settings!: Settings;
  private description!: GameDescription;
  private readonly bots: Bot[] = [];

  constructor(
    private readonly stopwatch: Stopwatch,
    journalPath: string,
  ) {
    this.journal = new Journal(journalPath);
  }

  async perform([name, ...args]: Task): Promise<Reply> {
    clearInterval(this.heartbeat);
    try {
      return { result: await (this[name] as (...given: unknown[]) => unknown)(...args) };
    } catch (error) {
      if (!(error instanceof GameError)) return { error: { message: inspect(error) } };
      return { error: { code: error.code, message: error.message } };
    } finally {
      const beat = () => this.stopwatch.start(IDLE_SECONDS);
      this.heartbeat = setInterval(beat, IDLE_SECONDS * 250).unref();
      beat();
    }
  }

  async profile(path: string, options: GameOptions): Promise<Profile> {
    this.stopwatch.start(MIN_LOAD_SECONDS);
    const description = await importGame(path);
    try {
      return profileOf(description, options);
    } catch (error) {
      throw blame(`${path} failed on the options.`, error);
    }
  }

  async verify(path: string, replay: Replay, demands: VerifyOptions): Promise<EngineVerdict> {
    this.stopwatch.start(MIN_LOAD_SECONDS);
    const { engine, match } = await importGame(path);
    // The budget is what bounds this.
    this.stopwatch.stop();
    try {
      const { valid, status, result, ...rest } = verifyReplay(engine, replay, demands);
      const outcome = status && result && { status, result };
      const fault = 'fault' in rest && { fault: rest.fault };
      return { valid, game: engine.id, ...(match && { match: true }), ...outcome, ...fault };
    } catch (error) {
      throw blame(`${path} failed on the replay.`, error);
    }
  }

  async load(settings: Settings): Promise<void> {
    this.stopwatch.start(Math.max(settings.timeout, MIN_LOAD_SECONDS));
    this.settings = settings;
    const { engine, game } = settings;
    this.description = await (engine ? importGame(engine.name) : loadGame(game));
    let start: unknown;
    try {
      // Bad options are one mistake of the user's, not a failure of every game.
      start = sidesOf(this.description).view(new Game(this.deal(1), this.journal).state, 0);
    } catch (error) {
      throw error instanceof GameError ? new RunError(error.message) : this.blameEngine(error, 1);
    }
    for (const source of settings.players) this.bots.push(await this.loadBot(source, start));
  }

  async play({ first, last, player }: Batch): Promise<Outcome[]> {
    const { settings, journal, stopwatch } = this;
    const sides = isMatch(settings) ? [player, 1 - player] : [player];
    const bots = sides.map((index) => this.bots[index]!);
    const outcomes: Outcome[] = [];
    journal.beginBatch();
    try {
      for (let number = first; number <= last; number++) {
        const outcome = await playGame(this.deal(number), bots, journal, stopwatch);
        journal.endGame(outcome);
        outcomes.push(outcome);
      }
    } catch (error) {
      throw this.blameEngine(error, first + outcomes.length);
    }
    return outcomes;
  }

  /** The outcome of a game that lost its worker. */
  conclude(number: number, { actions, side }: Notes, fault: Fault): Outcome {
    this.stopwatch.start(Math.max(this.settings.timeout, MIN_LOAD_SECONDS));
    return failedGame(this.deal(number), actions, fault, side);
  }

  async close(): Promise<void> {
    this.stopwatch.stop();
    await Promise.all(this.bots.map(async (bot) => bot.close?.()));
  }

  /** `start` is the first view of a game, which shows its rules. */
  private async loadBot({ name, sha256 }: Source, start: unknown): Promise<Bot> {
    const { description, settings } = this;
    if (sha256) return moduleBot(await importPlayer(name));
    const program = programOf(name);
    if (program?.protocol === 'exec')
      return programBot(() => connectExec(program.command, settings.game));
    if (program) return (await import('../players/tbp')).tbpBot(program.command, settings, start);
    if (name === 'random') return randomBot;

    const listed = description.players![name]!;
    try {
      const player = typeof listed === 'function' ? listed : await listed.load();
      return settings.engine ? moduleBot(player) : builtInBot(player);
    } catch (error) {
      throw blame(`The player ${name} does not load.`, error);
    }
  }

  private deal(number: number): Deal {
    const { description, settings } = this;
    return { description, settings, number, options: gameOptions(description, settings, number) };
  }

  private blameEngine(error: unknown, number: number): unknown {
    const { engine } = this.settings;
    const seed = gameSeed(this.settings, number);
    return engine ? blame(`${engine.name} failed on the seed ${seed}.`, error) : error;
  }
}
