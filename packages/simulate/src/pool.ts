import { setTimeout } from 'node:timers/promises';
import { GameError } from '@recreo/core';
import { Workers } from './batches';
import type { Fault, Outcome } from './records';
import { hasUsersCode, programOf, type Settings } from './settings';
import { sizeOf } from './shards';
import { WorkerLost, WorkerProcess } from './worker-process';
import { JournalFile, type Notes } from './worker/journal';
import type { Batch } from './worker/tasks';

/** How long a worker may take to let its programs end by themselves. */
const CLOSE_MILLISECONDS = 2000;

/** A place in the pool. Its worker is replaced when it is lost. */
interface Slot {
  worker?: WorkerProcess | undefined;
  loaded?: Promise<void>;
  /** Whether the worker has played, and so may have been harmed by an earlier game. */
  used?: boolean;
}

/** Processes that play batches. A bot that hangs or crashes one costs the game that it was in. */
export class Pool {
  readonly slots: Workers<Slot>;
  private closed = false;

  constructor(
    readonly settings: Settings,
    size: number,
  ) {
    this.slots = new Workers(Array.from({ length: size }, () => ({})));
  }

  /** Starts the workers, and fails unless the game's options and every player load. */
  async start(): Promise<void> {
    await Promise.all(this.slots.all.map((slot) => this.workerOf(slot)));
  }

  /** The outcome of each game of the batch. */
  play(batch: Batch): Promise<Outcome[]> {
    return this.slots.lend(async (slot) => {
      const outcomes: Outcome[] = [];
      while (outcomes.length < sizeOf(batch)) {
        const rest = { ...batch, first: batch.first + outcomes.length };
        outcomes.push(...(await this.playSome(slot, rest)));
      }
      return outcomes;
    });
  }

  /** Ends every worker, in the middle of a game if need be. */
  async close(): Promise<void> {
    this.closed = true;
    this.slots.dropWaiting();
    const hasPrograms = this.settings.players.some(({ name }) => programOf(name));
    const closing = this.slots.all.map(async (slot) => {
      if (hasPrograms && slot.used && this.slots.isIdle(slot)) {
        const late = setTimeout(CLOSE_MILLISECONDS, undefined, { ref: false });
        await Promise.race([slot.worker?.ask(['close']), late]).catch(() => undefined);
      }
      await slot.worker?.stop();
    });
    await Promise.all(closing);
  }

  /** Plays the batch, or as far as the game that loses the worker. */
  private async playSome(slot: Slot, batch: Batch): Promise<Outcome[]> {
    const worker = await this.workerOf(slot);
    try {
      worker.journal?.clear();
      const outcomes = await this.slots.time(sizeOf(batch), () => worker.ask(['play', batch]));
      slot.used = true;
      return outcomes;
    } catch (error) {
      if (!(error instanceof WorkerLost) || this.closed) throw error;
      if (worker.journal) return this.recover(slot, batch, worker.journal.read(), error);
      throw new GameError('over-budget', `A worker ended with ${error.message}.`);
    }
  }

  /** Replaces a lost worker, and gives the outcomes that its journal has. */
  private async recover(slot: Slot, batch: Batch, notes: Notes, lost: WorkerLost) {
    const { worker, used } = slot;
    await worker!.stop();
    Object.assign(slot, { worker: undefined, used: false });
    // It was lost between two batches, to something that a bot had left running.
    if (used && !notes.begun) return [];

    const number = batch.first + notes.outcomes.length;
    const next = await this.workerOf(slot);
    const what = `The engine did not play game ${number} again`;
    const failed = await next.askOrFail(['conclude', number, notes, faultOf(notes, lost)], what);
    return [...notes.outcomes, failed];
  }

  private async workerOf(slot: Slot): Promise<WorkerProcess> {
    const { settings } = this;
    if (this.closed) throw new Error('The pool is closed.');
    if (!slot.worker) {
      slot.worker = new WorkerProcess(hasUsersCode(settings) ? new JournalFile() : undefined);
      const names = [settings.engine ?? [], settings.players].flat().map(({ name }) => name);
      const what = `${names.join(' or ')} did not load`;
      slot.loaded = slot.worker.askOrFail(['load', settings], what);
    }
    await slot.loaded;
    // Both ends have it open by now, and a file without a name cannot be left behind.
    slot.worker.journal?.unlink();
    return slot.worker;
  }
}

function faultOf({ timedOut }: Notes, { message }: WorkerLost): Fault {
  if (timedOut) return { kind: 'timeout', message: `There was no answer in ${timedOut} s.` };
  return { kind: 'crashed', message: `Its process ended with ${message}. Was it out of memory?` };
}
