// What the pool may ask of a worker.
import { GameError, verifyReplay } from '@recreo/core';
import type { AnyEngine, ErrorCode, Replay, Tagged, VerifyOptions } from '@recreo/core';
import { describeThrown, isMachineLimit, RunError, type Bot } from '../players/bot';
import { loadBot } from '../players/load';
import type { Fault, Outcome } from '../records';
import {
  builtInGame,
  gameOptions,
  gameSeed,
  isMatch,
  type Range,
  type Settings,
} from '../settings';
import type { EngineVerdict } from '../verify';
import type { Deal } from './game';
import { Journal } from './journal';
import { failedGame, playGame } from './play-game';
import { importEngine } from './user-modules';
import type { Stopwatch } from './watchdog';

/** Some games for one of the players. In a match, that player has the first side. */
export interface Batch extends Range {
  readonly player: number;
}

/** A game that lost its worker. */
interface LostGame {
  readonly number: number;
  readonly actions: readonly Tagged[];
  readonly side: number;
  readonly fault: Fault;
}

export type Task =
  | { readonly type: 'inspect'; readonly path: string }
  | {
      readonly type: 'verify';
      readonly path: string;
      readonly replay: Replay;
      readonly demands: VerifyOptions;
    }
  | { readonly type: 'load'; readonly settings: Settings }
  | ({ readonly type: 'play' } & Batch)
  | ({ readonly type: 'conclude' } & LostGame)
  | { readonly type: 'close' };

export type ResultOf<T extends Task> = Awaited<ReturnType<Host[T['type']]>>;

export interface Reply {
  readonly result?: unknown;
  /** One without a `code` is a bug. */
  readonly error?: { readonly code?: ErrorCode; readonly message: string };
}

/** Loading may read a model, so it gets this long at least. */
const MIN_LOAD_SECONDS = 60;
/** An idle worker that does not come round to its timer for this long is stuck. */
const IDLE_SECONDS = 2;

/** The engine and the bots of one worker, with a method for each task. */
export class Host {
  private readonly journal: Journal;
  private heartbeat: NodeJS.Timeout | undefined;
  private settings!: Settings;
  private engine!: AnyEngine;
  private readonly bots: Bot[] = [];

  constructor(
    private readonly stopwatch: Stopwatch,
    journalPath: string,
  ) {
    this.journal = new Journal(journalPath);
  }

  async perform(task: Task): Promise<Reply> {
    clearInterval(this.heartbeat);
    try {
      return { result: await this[task.type](task as never) };
    } catch (error) {
      if (error instanceof RunError)
        return { error: { code: 'invalid-options', message: error.message } };
      if (error instanceof GameError)
        return { error: { code: error.code, message: error.message } };
      return { error: { message: String((error as Error).stack) } };
    } finally {
      const beat = () => this.stopwatch.start(IDLE_SECONDS);
      this.heartbeat = setInterval(beat, IDLE_SECONDS * 250).unref();
      beat();
    }
  }

  async inspect({ path }: { path: string }) {
    this.stopwatch.start(MIN_LOAD_SECONDS);
    const { engine, player } = await importEngine(path);
    return { id: engine.id, rulesVersion: engine.rulesVersion, hasSolver: player !== undefined };
  }

  async verify({
    path,
    replay,
    demands,
  }: Extract<Task, { type: 'verify' }>): Promise<EngineVerdict> {
    this.stopwatch.start(MIN_LOAD_SECONDS);
    const { engine } = await importEngine(path);
    // The budget is what bounds this.
    this.stopwatch.stop();
    try {
      const { valid, status, result, ...rest } = verifyReplay(engine, replay, demands);
      const outcome = status && result && { status, result };
      return { valid, game: engine.id, ...outcome, ...('fault' in rest && { fault: rest.fault }) };
    } catch (error) {
      throw new RunError(`${path} failed on the replay. ${describeThrown(error)}`);
    }
  }

  async load({ settings }: { settings: Settings }): Promise<void> {
    this.stopwatch.start(Math.max(settings.timeout, MIN_LOAD_SECONDS));
    const module = settings.engine && (await importEngine(settings.engine.name));
    this.settings = settings;
    this.engine = (module ?? (await builtInGame(settings)!.loadEngine())).engine;
    let start: unknown;
    try {
      // Bad options are one mistake of the user's, not a failure of every game.
      start = this.engine.view(this.engine.initialize(this.deal(1).options));
    } catch (error) {
      throw error instanceof GameError ? new RunError(error.message) : this.blameEngine(error, 1);
    }
    for (const source of settings.players)
      this.bots.push(
        await loadBot(
          source,
          settings,
          module?.player,
          isMatch(settings) ? (start as { players: unknown[] }).players[0] : start,
        ),
      );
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

  conclude({ number, actions, side, fault }: LostGame): Outcome {
    this.stopwatch.start(Math.max(this.settings.timeout, MIN_LOAD_SECONDS));
    return failedGame(this.deal(number), actions, fault, side);
  }

  async close(): Promise<void> {
    this.stopwatch.stop();
    await Promise.all(this.bots.map(async (bot) => bot.close?.()));
  }

  private deal(number: number): Deal {
    const { engine, settings } = this;
    return { engine, settings, number, options: gameOptions(engine, settings, number) };
  }

  /** What a user's engine throws is no bug of this package's. */
  private blameEngine(error: unknown, number: number): unknown {
    const { settings } = this;
    if (!settings.engine || error instanceof RunError || isMachineLimit(error)) return error;
    const where = `${settings.engine.name} failed on the seed ${gameSeed(settings, number)}`;
    return new RunError(`${where}. ${describeThrown(error)}`);
  }
}
