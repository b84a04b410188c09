import { checkNotInput } from './files';
import { record } from './output';
import { planRun, type SimulateOptions } from './plan';
import { Pool } from './pool';
import { readEarlierGames } from './resume';
import { playInOrder, unlessAborted } from './schedule';
import { Tally, type Summary } from './summary';

/**
 * Plays many seeded games in worker processes, and sums them up. Two players are compared on the
 * same seeds, or in `tetris-versus` play each other. No process is left when it settles.
 */
export async function simulate(options: SimulateOptions): Promise<Summary> {
  const { header, threads, inputs } = await planRun(options);
  const { output, resume, signal = new AbortController().signal } = options;
  await checkNotInput(output, inputs);
  const earlier = resume ? await readEarlierGames(output as string, header) : undefined;
  const tally = earlier?.tally ?? new Tally(header);

  const pool = new Pool(tally.header.settings, threads);
  try {
    await unlessAborted(pool.checkLoads(), signal);
    const range = { first: header.first + tally.played, last: header.last };
    if (!signal.aborted)
      await record(playInOrder(pool, range, signal), tally, options, earlier?.size);
  } finally {
    await pool.close();
  }
  return tally.summary();
}
