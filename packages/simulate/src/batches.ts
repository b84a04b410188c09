// Gives out a range of numbered games, or of anything else, to workers in batches.
import type { Range } from './shards';

/** Long enough that messages cost little, short enough that an interruption loses little. */
const BATCH_MILLISECONDS = 100;
const MAX_BATCH = 2000;
/** How many batches a worker may be ahead of the slowest. This is what bounds memory. */
const MAX_LEAD = 32;

/** Lends each worker to one task at a time. */
export class Workers<Worker> {
  /** The items that all of them have done so far, and the time that they spent on them. */
  private readonly work = { items: 0, milliseconds: 0 };
  private readonly idle: Worker[];
  private readonly waiting: ((worker: Worker) => void)[] = [];

  constructor(readonly all: readonly Worker[]) {
    this.idle = [...all];
  }

  isIdle(worker: Worker): boolean {
    return this.idle.includes(worker);
  }

  /** Runs `task` once a worker is free. */
  async lend<T>(task: (worker: Worker) => Promise<T>): Promise<T> {
    const worker =
      this.idle.pop() ?? (await new Promise<Worker>((take) => this.waiting.push(take)));
    try {
      return await task(worker);
    } finally {
      const next = this.waiting.shift();
      if (next) next(worker);
      else this.idle.push(worker);
    }
  }

  /** The tasks that have no worker yet never settle. */
  dropWaiting(): void {
    this.waiting.length = 0;
  }

  /** Notes how long so many items take, which sets the size of later batches. */
  async time<T>(items: number, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    this.work.items += items;
    this.work.milliseconds += performance.now() - start;
    return result;
  }

  /** The results of `run` in order, whichever worker gave them. Those before an abort have no gaps. */
  async *inOrder<T>(
    range: Range,
    run: (batch: Range) => Promise<T>,
    signal: AbortSignal,
  ): AsyncGenerator<T> {
    const pending: Promise<T>[] = [];
    let first = range.first;
    while (!signal.aborted && (first <= range.last || pending.length > 0)) {
      while (first <= range.last && pending.length < MAX_LEAD * this.all.length) {
        const last = first + this.batchSize(range.last - first + 1) - 1;
        const batch = run({ first, last });
        // A failure is thrown when its turn comes, or never if the run stops first.
        batch.catch(() => undefined);
        pending.push(batch);
        first = last + 1;
      }
      const result = await unlessAborted(pending.shift()!, signal);
      if (result !== undefined) yield result;
    }
  }

  private batchSize(left: number): number {
    const { items, milliseconds } = this.work;
    if (items === 0) return 1;
    const timely = (BATCH_MILLISECONDS * items) / milliseconds;
    // The last batches shrink, so that the workers finish together.
    return Math.ceil(Math.min(MAX_BATCH, timely, left / (2 * this.all.length)));
  }
}

/** A `Promise.race` with one long-lived promise would keep every result alive. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}
