import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatReplay } from '@recreo/core';
import { paintFor } from '../common/color';
import { usageError, UserError } from '../common/errors';
import { aboutFile, checkWritable, writeOutput } from '../common/files';
import { printJson } from '../common/output';
import { describeSummary, type ReplayPaths } from './describe';
import type { FailedGame, Summary } from './summary';

/** The flags that `simulate` and `merge` share. */
export interface ReportFlags {
  readonly output?: string;
  readonly replays?: string;
  readonly json?: boolean;
}

/** Fails before the run, rather than after it, if its results could not be written. */
export async function prepareReport({ output, replays, json }: ReportFlags): Promise<void> {
  if (output === '-' && json) throw usageError('--json and --output - both need standard output.');
  if (output !== undefined) await checkWritable(output);
  if (replays !== undefined) await aboutFile(replays, () => mkdir(replays, { recursive: true }));
}

/** Prints the summary, on standard error if the games have taken standard output. */
export async function report(summary: Summary, flags: ReportFlags): Promise<void> {
  if (flags.json) {
    if (flags.replays !== undefined) await saveReplays(summary, flags.replays);
    printJson(summary);
  } else {
    const stream = flags.output === '-' ? process.stderr : process.stdout;
    const paths = await saveReplays(summary, flags.replays);
    stream.write(`${describeSummary(summary, paths, paintFor(stream))}\n`);
  }
  const hopeless = summary.players.find(
    ({ failed }) => failed > 0 && failed === summary.settings.games,
  );
  if (hopeless) throw new UserError(`${hopeless.name} failed in every game.`);
}

async function saveReplays({ players }: Summary, folder: string | undefined): Promise<ReplayPaths> {
  const paths = new Map<FailedGame, string>();
  for (const [index, { failures }] of players.entries()) {
    for (const failure of failures) {
      folder ??= await mkdtemp(join(tmpdir(), 'recreo-replays-'));
      const path = join(folder, `player-${index + 1}-game-${failure.number}.json`);
      await writeOutput(path, formatReplay(failure.replay));
      paths.set(failure, path);
    }
  }
  return paths;
}
