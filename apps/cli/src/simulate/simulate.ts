import { createHash } from 'node:crypto';
import type { AnyEngine } from '@recreo/core';
import manifest from '../../../../package.json';
import { loadEngine } from '../common/engines';
import { usageError } from '../common/errors';
import { exists, readInput } from '../common/files';
import { interruptible } from '../common/interrupt';
import { countOf, formatNumber, note } from '../common/output';
import { startProgress } from '../common/progress';
import { GAMES, type SimulatedGame } from './games';
import { createLineFile } from './line-file';
import { Pool } from './pool';
import { formatHeader, formatRecords, hasFailure } from './records';
import { startReport, type Report, type ReportFlags } from './report';
import { playInOrder, unlessAborted, type Run } from './schedule';
import { gameOptions, rangeOf, sizeOf, withDefaults } from './settings';
import type { PlayerId, Settings, Shard } from './settings';
import { Tally } from './summary';

export interface SimulateFlags extends ReportFlags {
  readonly player?: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly maxMoves?: number;
  readonly timeout: number;
  readonly threads: number;
  readonly shard?: Shard;
}

/** `recreo simulate`. */
export async function simulate(game: SimulatedGame, flags: SimulateFlags): Promise<void> {
  const engine = await loadEngine(game);
  const settings = await readSettings(game, engine, flags);
  // Bad options are one mistake of the user's, not a failure of every game.
  engine.initialize(gameOptions(settings, 1));
  const modules = settings.players.filter(({ sha256 }) => sha256).map(({ name }) => name);
  const report = await startReport(flags, modules);

  const header = { settings, ...rangeOf(flags.shard ?? { index: 1, count: 1 }, settings.games) };
  const threads = Math.max(1, Math.min(flags.threads, sizeOf(header) * settings.players.length));
  const tally = new Tally(header);
  const pool = new Pool(engine, threads);
  try {
    await interruptible(async (signal) => {
      await unlessAborted(pool.checkPlayers(settings), signal);
      if (!signal.aborted)
        await record(pool, { header, threads, signal }, tally, report, flags.output);
    });
  } catch (error) {
    // A disk that fills up does not cost the summary of what was played.
    if (tally.played > 0) await report.finish(tally.summary());
    throw error;
  } finally {
    await pool.close();
  }
  await report.finish(tally.summary());
}

/** Plays the games into the tally and the output file. */
async function record(
  pool: Pool,
  run: Run,
  tally: Tally,
  report: Report,
  output?: string,
): Promise<void> {
  const file = output === undefined ? undefined : await createLineFile(output);
  const progress = startProgress(run.header.settings.game, sizeOf(run.header));
  const start = performance.now();
  const pace = () => {
    const seconds = (performance.now() - start) / 1000;
    const rate = tally.played / seconds;
    return `${countOf(tally.played, 'game')} in ${formatNumber(seconds, 1)} s, ${formatNumber(rate, rate < 100 ? 1 : 0)} a second`;
  };
  try {
    await file?.append(formatHeader(run.header));
    for await (const records of playInOrder(pool, run)) {
      for (const game of records) tally.add(game);
      if (records.some(hasFailure)) await report.update(tally.summary());
      await file?.append(formatRecords(records));
      if (process.stderr.isTTY) progress.update(tally.played, pace());
    }
  } finally {
    progress.stop();
    await file?.close();
  }
  if (process.stderr.isTTY) note(`${pace()}, on ${countOf(run.threads, 'thread')}\n`);
}

async function readSettings(
  game: SimulatedGame,
  { rulesVersion }: AnyEngine,
  flags: SimulateFlags,
): Promise<Settings> {
  const { player = ['solver'], options = {}, maxMoves = GAMES[game].maxMoves } = flags;
  if (player.length > 2) throw usageError('Give --player once, or twice to compare two.');
  if ('seed' in options) throw usageError('Give the seed with --seed, not in --options.');
  return {
    recreo: manifest.version,
    game,
    rulesVersion,
    options: withDefaults(game, options),
    seed: flags.seed,
    games: flags.games,
    players: await Promise.all(player.map(identify)),
    maxMoves,
    timeout: flags.timeout,
  };
}

async function identify(name: string): Promise<PlayerId> {
  if (name === 'random' || name === 'solver') return { name };
  if (!(await exists(name))) {
    throw usageError(`The player ${name} is not random, solver or a file that exists.`);
  }
  const digest = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
  return { name, sha256: await readInput(name, digest) };
}
