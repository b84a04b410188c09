import { unlessAborted } from './batches';
import { recordGames } from './output';
import { planRun, type SimulateOptions } from './plan';
import { Pool } from './pool';
import type { GameRecord } from './records';
import { readEarlierGames } from './resume';
import { gameSeed } from './settings';
import type { Range } from './shards';
import { Tally, type Summary } from './summary';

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
    const games = pool.slots.inOrder(range, (batch) => playDeals(pool, batch), signal);
    if (!signal.aborted) await recordGames(games, tally, options, earlier?.size);
  } finally {
    await pool.close();
  }
  return tally.summary();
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
