import type { Pool } from './pool';
import type { GameRecord, Header } from './records';
import { gameSeed, type Range, type Settings } from './settings';

/** Long enough that messages cost little, short enough that the threads finish together. */
const BATCH_MILLISECONDS = 40;
const MAX_BATCH = 2000;
/** How many batches a thread may be ahead of the slowest. This is what bounds memory. */
const LEAD = 32;

export interface Run {
  readonly header: Header;
  readonly threads: number;
  /** Ends the run at once. What it has given by then has no gaps. */
  readonly signal: AbortSignal;
}

/** The games of a run in order, whichever thread played them and whenever it finished. */
export async function* playInOrder(pool: Pool, run: Run): AsyncGenerator<GameRecord[]> {
  const { header, threads, signal } = run;
  const pending: Promise<GameRecord[]>[] = [];
  let first = header.first;
  while (!signal.aborted && (first <= header.last || pending.length > 0)) {
    while (first <= header.last && pending.length < LEAD * threads) {
      const last = Math.min(first + batchSize(pool) - 1, header.last);
      const batch = playDeals(pool, header.settings, { first, last });
      // A failure is thrown when its turn comes, or never if the run stops first.
      batch.catch(() => undefined);
      pending.push(batch);
      first = last + 1;
    }
    const records = await unlessAborted(pending.shift()!, signal);
    if (records) yield records;
  }
}

function batchSize({ work }: Pool): number {
  if (work.games === 0) return 1;
  return Math.min(MAX_BATCH, Math.ceil((BATCH_MILLISECONDS * work.games) / work.milliseconds));
}

async function playDeals(pool: Pool, settings: Settings, range: Range): Promise<GameRecord[]> {
  const byPlayer = await Promise.all(
    settings.players.map((_, player) => pool.play({ ...range, settings, player })),
  );
  return byPlayer[0]!.map((_, game) => ({
    number: range.first + game,
    seed: gameSeed(settings, range.first + game),
    outcomes: byPlayer.map((outcomes) => outcomes[game]!),
  }));
}

/** A `Promise.race` with one long-lived promise would keep every result alive. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    signal.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}
