import { paintFor } from '../common/color';
import { usageError, UserError } from '../common/errors';
import { checkNotInput, checkWritable } from '../common/files';
import { printJson } from '../common/output';
import { describeSummary } from './describe';
import { ReplayFolder } from './replay-folder';
import type { Summary } from './summary';

/** The flags that `simulate` and `merge` share. */
export interface ReportFlags {
  readonly output?: string;
  readonly replays?: string;
  readonly json?: boolean;
}

/** What `simulate` and `merge` leave besides their games: replays of failures, then a summary. */
export interface Report {
  /** Saves the replays so far. Call it before the games go to standard output, which may close. */
  update(summary: Summary): Promise<void>;
  /** Prints the summary, on standard error if the games have taken standard output. */
  finish(summary: Summary): Promise<void>;
}

/** Fails before the run if its results could not be written, or would replace one of `inputs`. */
export async function startReport(flags: ReportFlags, inputs: readonly string[]): Promise<Report> {
  const { output, json } = flags;
  if (output === '-' && json) throw usageError('--json and --output - both need standard output.');
  if (output !== undefined) {
    await checkNotInput(output, inputs);
    await checkWritable(output);
  }
  const inUse = output === undefined || output === '-' ? inputs : [...inputs, output];
  const replays = new ReplayFolder(flags.replays, inUse);
  await replays.prepare();

  async function update(summary: Summary): Promise<void> {
    // The JSON has the replays inside it.
    if (!json || flags.replays !== undefined) await replays.save(summary);
  }

  async function finish(summary: Summary): Promise<void> {
    await update(summary);
    const stream = output === '-' ? process.stderr : process.stdout;
    if (json) printJson(summary);
    else stream.write(`${describeSummary(summary, replays.paths, paintFor(stream))}\n`);
    if (replays.error) throw replays.error;
    const hopeless = summary.players.find(
      ({ failed }) => failed > 0 && failed === summary.settings.games,
    );
    if (hopeless) throw new UserError(`${hopeless.name} failed in every game.`);
  }

  return { update, finish };
}
