import { isDeepStrictEqual } from 'node:util';
import { EXIT, UserError } from '../common/errors';
import { writeOutput } from '../common/files';
import { interruptible } from '../common/interrupt';
import { startProgress } from '../common/progress';
import { formatHeader, formatRecords, hasFailure, type GameRecord, type Header } from './records';
import { startReport, type Report, type ReportFlags } from './report';
import type { Settings } from './settings';
import { openShard, type ShardFile } from './shard-file';
import { Tally } from './summary';

/** `recreo merge`. */
export async function merge(paths: readonly string[], flags: ReportFlags): Promise<void> {
  const report = await startReport(flags, paths);
  const shards: ShardFile[] = [];
  for (const path of paths) shards.push(await openShard(path));
  shards.sort(({ header: a }, { header: b }) => a.first - b.first || a.last - b.last);
  checkSettings(shards);
  checkCoverage(shards);

  const { settings } = shards[0]!.header;
  const header = { settings, first: 1, last: settings.games };
  const tally = new Tally(header);
  await interruptible(async (signal) => {
    const games = tallied(shards, tally, report, signal);
    if (flags.output === undefined) while (!(await games.next()).done);
    else await writeOutput(flags.output, formatRun(header, games));
  });
  await report.finish(tally.summary());
}

/** The games of all the shards, each added to the tally as it passes. */
async function* tallied(
  shards: readonly ShardFile[],
  tally: Tally,
  report: Report,
  signal: AbortSignal,
): AsyncGenerator<GameRecord[]> {
  const progress = startProgress('merge', shards[0]!.header.settings.games);
  try {
    for (const shard of shards) {
      for await (const records of shard.records()) {
        if (signal.aborted) throw new UserError('The merge was interrupted.', EXIT.interrupted);
        for (const record of records) tally.add(record);
        if (records.some(hasFailure)) await report.update(tally.summary());
        progress.update(tally.played);
        yield records;
      }
    }
  } finally {
    progress.stop();
  }
}

async function* formatRun(
  header: Header,
  games: AsyncIterable<GameRecord[]>,
): AsyncGenerator<string> {
  yield formatHeader(header);
  for await (const records of games) yield formatRecords(records);
}

function checkSettings(shards: readonly ShardFile[]): void {
  const model = shards[0]!;
  const keys = Object.keys(model.header.settings) as (keyof Settings)[];
  for (const { name, header } of shards) {
    const key = keys.find(
      (it) => !isDeepStrictEqual(header.settings[it], model.header.settings[it]),
    );
    if (key) throw new UserError(`${model.name} and ${name} are of different runs: see "${key}".`);
  }
}

/** The shards, which are in order, must hold each game of the run exactly once. */
function checkCoverage(shards: readonly ShardFile[]): void {
  let next = 1;
  const checkNoGapBefore = (first: number) => {
    if (first > next) throw new UserError(`No file has games ${next} to ${first - 1}.`);
  };
  shards.forEach(({ name, header: { first, last } }, i) => {
    checkNoGapBefore(first);
    if (first < next)
      throw new UserError(`${shards[i - 1]!.name} and ${name} overlap at game ${first}.`);
    next = last + 1;
  });
  checkNoGapBefore(shards[0]!.header.settings.games + 1);
}
