import type { AnyEngine } from '@recreo/core';
import { Tinypool } from 'tinypool';
import { UserError } from '../common/errors';
import { workerUrl } from '../common/workers';
import { Journal, type Entry } from './journal';
import { failedGame } from './play-game';
import type { Batch, Task } from './play.worker';
import type { Fault, Outcome } from './records';
import { sizeOf, type Settings } from './settings';

/** How often a call is looked at before it has timed out. */
const LOOKS = 5;
/** Loading may read a model, so it gets this long at least. */
const MIN_LOAD_SECONDS = 60;

/** A thread that was lost, and the game that it was playing. */
class Casualty extends Error {
  constructor(
    readonly fault: Fault,
    readonly entry: Entry,
  ) {
    super(fault.message);
  }
}

/** Threads that play batches. A bot that hangs or crashes one costs the game that it was in. */
export class Pool {
  /** The games played so far by all players, and the time that threads spent on them. */
  readonly work = { games: 0, milliseconds: 0 };

  private readonly threads: Tinypool;
  /** One for each idle thread. */
  private readonly journals: Journal[];
  private readonly waiting: ((journal: Journal) => void)[] = [];

  constructor(
    private readonly engine: AnyEngine,
    size: number,
  ) {
    const filename = workerUrl('simulate/play').href;
    this.threads = new Tinypool({ filename, minThreads: size, maxThreads: size });
    // A thread that dies while idle is replaced, and no game is lost.
    this.threads.on('error', () => undefined);
    this.journals = Array.from({ length: size }, () => new Journal());
  }

  /** Fails, with a message for the user, unless every player loads. */
  async checkPlayers(settings: Settings): Promise<void> {
    const seconds = Math.max(settings.timeout, MIN_LOAD_SECONDS);
    for (const [player, { name }] of settings.players.entries()) {
      const signal = AbortSignal.timeout(Math.ceil(seconds * 1000));
      const task: Task = { settings, player, first: 1, last: 0, journal: this.journals[0]!.memory };
      await this.threads.run(task, { signal }).catch((error: unknown) => {
        const late = `${name} did not load in ${seconds} seconds.`;
        throw new UserError(signal.aborted ? late : (error as Error).message);
      });
    }
  }

  /** The outcome of each game of the batch. */
  async play(batch: Batch): Promise<Outcome[]> {
    if (sizeOf(batch) === 0) return [];
    try {
      return await this.playOnThread(batch);
    } catch (error) {
      if (!(error instanceof Casualty)) throw error;
      const number = batch.first + error.entry.game;
      const deal = { engine: this.engine, settings: batch.settings, number };
      // The games before it went with the thread, and come out the same a second time.
      const [before, after] = await Promise.all([
        this.play({ ...batch, last: number - 1 }),
        this.play({ ...batch, first: number + 1 }),
      ]);
      return [...before, failedGame(deal, error.entry.actions, error.fault), ...after];
    }
  }

  /** Stops every thread, in the middle of a game if need be. */
  async close(): Promise<void> {
    this.waiting.length = 0;
    await this.threads.destroy();
  }

  private async playOnThread(batch: Batch): Promise<Outcome[]> {
    let journal =
      this.journals.pop() ?? (await new Promise<Journal>((take) => this.waiting.push(take)));
    const watchdog = watch(journal, batch.settings.timeout);
    const start = performance.now();
    try {
      const task: Task = { ...batch, journal: journal.memory };
      const outcomes = (await this.threads.run(task, { signal: watchdog.signal })) as Outcome[];
      this.work.games += outcomes.length;
      this.work.milliseconds += performance.now() - start;
      return outcomes;
    } catch (error) {
      const casualty: unknown = watchdog.signal.reason ?? outOfMemory(error, journal);
      // The old thread may write a little more before it stops.
      journal = new Journal();
      throw casualty ?? error;
    } finally {
      watchdog.stop();
      const next = this.waiting.shift();
      if (next) next(journal);
      else this.journals.push(journal);
    }
  }
}

/** Counts looks rather than time, so that a run that is suspended for a while blames no bot. */
function watch(journal: Journal, seconds: number): { signal: AbortSignal; stop(): void } {
  const controller = new AbortController();
  let call: number | undefined;
  let looks = 0;
  const timer = setInterval(
    () => {
      const now = journal.call;
      looks = now !== undefined && now === call ? looks + 1 : 0;
      call = now;
      if (looks < LOOKS) return;
      const entry = journal.read();
      // If the bot has answered at this very moment, the entry may be another game's.
      if (journal.call !== call) return;
      const message = `There was no answer in ${seconds} s.`;
      controller.abort(new Casualty({ kind: 'timeout', message }, entry));
    },
    (seconds * 1000) / LOOKS,
  );
  return { signal: controller.signal, stop: () => clearInterval(timer) };
}

function outOfMemory(error: unknown, journal: Journal): Casualty | undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') return undefined;
  return new Casualty({ kind: 'crashed', message: 'It ran out of memory.' }, journal.read());
}
