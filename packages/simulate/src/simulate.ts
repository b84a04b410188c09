import { recordGames } from './output';
import { planRun, type SimulateOptions } from './plan';
import { Pool } from './pool';
import type { GameRecord } from './records';
import { readEarlierGames } from './resume';
import { gameSeed, type Range } from './settings';
import { Tally, type Summary } from './summary';

/** Long enough that messages cost little, short enough that an interruption loses little. */
const BATCH_MILLISECONDS = 100;
const MAX_BATCH = 2000;
/** How many batches a worker may be ahead of the slowest. This is what bounds memory. */
const MAX_LEAD = 32;

/**
 * Plays many seeded games in worker processes, and sums them up. Two players are compared on the
 * same seeds, or in a match play each other. No process is left when it ends.
 */
export async function simulate(options: SimulateOptions): Promise<Summary> {
  const { header, threads } = await planRun(options);
  const { output, resume, signal = new AbortController().signal } = options;
  const earlier = resume ? await readEarlierGames(output as string, header) : undefined;
  const tally = earlier?.tally ?? (await Tally.of(header));

  const pool = new Pool(tally.header.settings, threads);
  try {
    await unlessAborted(pool.start(), signal);
    const range = { first: header.first + tally.played, last: header.last };
    if (!signal.aborted)
      await recordGames(playInOrder(pool, range, signal), tally, options, earlier?.size);
  } finally {
    await pool.close();
  }
  return tally.summary();
}

/** The games of a run in order, whichever worker played them. Those before an abort have no gaps. */
async function* playInOrder(
  pool: Pool,
  range: Range,
  signal: AbortSignal,
): AsyncGenerator<GameRecord[]> {
  const pending: Promise<GameRecord[]>[] = [];
  let first = range.first;
  while (!signal.aborted && (first <= range.last || pending.length > 0)) {
    while (first <= range.last && pending.length < MAX_LEAD * pool.size) {
      const last = Math.min(first + batchSize(pool, range.last - first + 1) - 1, range.last);
      const batch = playDeals(pool, { first, last });
      // A failure is thrown when its turn comes, or never if the run stops first.
      batch.catch(() => undefined);
      pending.push(batch);
      first = last + 1;
    }
    const records = await unlessAborted(pending.shift()!, signal);
    if (records) yield records;
  }
}

function batchSize({ work, size }: Pool, left: number): number {
  if (work.games === 0) return 1;
  const timely = (BATCH_MILLISECONDS * work.games) / work.milliseconds;
  // The last batches shrink, so that the workers finish together.
  return Math.ceil(Math.min(MAX_BATCH, timely, left / (2 * size)));
}

async function playDeals(pool: Pool, range: Range): Promise<GameRecord[]> {
  const { settings } = pool;
  const byPlayer = await Promise.all(
    settings.players.map((_, player) => pool.play({ ...range, player })),
  );
  return byPlayer[0]!.map((_, game) => ({
    number: range.first + game,
    seed: gameSeed(settings, range.first + game),
    outcomes: byPlayer.map((outcomes) => outcomes[game]!),
  }));
}

/** A `Promise.race` with one long-lived promise would keep every result alive. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    if (signal.aborted) giveUp();
    signal.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
  });
}
