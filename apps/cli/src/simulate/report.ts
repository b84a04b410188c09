// What `simulate` and `merge` do around their work: checks, progress, replays and the summary.
import type { OutputOptions, Summary } from '@recreo/simulate';
import { paintFor } from '../common/color';
import { asUsageError, oneLine, UserError } from '../common/errors';
import { checkOutput, type ResultFlags } from '../common/files';
import { interruptible } from '../common/interrupt';
import { countOf, describeRate, note, printJson } from '../common/output';
import { startProgress, type Progress } from '../common/progress';
import { describeSummary, isMatch } from './describe';
import { ReplayFolder } from './replay-folder';

/** The flags that `simulate` and `merge` share. */
export interface ReportFlags extends ResultFlags {
  readonly replays?: string | undefined;
}

export interface Job {
  /** The files that nothing may be written over. */
  readonly inputs: readonly string[];
  /** Whether a summary of part of the games would mislead, if the job fails. */
  readonly allOrNothing?: boolean;
  run(hooks: Required<Omit<OutputOptions, 'output'>>): Promise<Summary>;
  /** How many play at once, in a job that plays. */
  readonly threads?: number;
}

/** Runs a job and prints its summary, on standard error if the games have taken standard output. */
export async function report(flags: ReportFlags, job: Job): Promise<void> {
  const { output, json } = flags;
  const replays = await prepare(flags, job.inputs);
  const print = async (summary: Summary) => {
    await replays?.save(summary);
    const stream = output === '-' ? process.stderr : process.stdout;
    if (json) printJson(summary);
    else stream.write(`${describeSummary(summary, replays!.paths, paintFor(stream))}\n`);
  };

  const summary = await runWithProgress(job, replays, print);
  await print(summary);
  if (replays?.error) throw replays.error;
  const games = summary.settings.games * (isMatch(summary) ? 2 : 1);
  const broken = summary.players.find(({ failed }) => failed === games);
  if (broken) throw new UserError(`${broken.name} failed in every game.`);
}

/** Fails before the job if its results could not be written, or would replace one of `inputs`. */
async function prepare({ output, replays, json }: ReportFlags, inputs: readonly string[]) {
  await checkOutput({ output, json }, inputs);
  // The JSON has the replays inside it.
  if (json && replays === undefined) return undefined;
  const inUse = output === undefined || output === '-' ? inputs : [...inputs, output];
  const folder = new ReplayFolder(replays, inUse);
  await folder.prepare();
  return folder;
}

async function runWithProgress(
  job: Job,
  replays: ReplayFolder | undefined,
  print: (summary: Summary) => Promise<void>,
): Promise<Summary> {
  let started: { progress: Progress; first: number; summarize: () => Summary } | undefined;
  let played = 0;
  const start = performance.now();
  const describeSpeed = () => describeRate(played, 'game', performance.now() - start);
  const onGames: OutputOptions['onGames'] = async (games, summarize) => {
    if (!started) {
      const { settings, first, last } = summarize();
      const progress = startProgress(oneLine(settings.game), last - first + 1);
      started = { progress, first, summarize };
    }
    played += games.length;
    // Replays come before the games go to standard output, which may close.
    if (games.some(({ outcomes }) => outcomes.some(({ failure }) => failure)))
      await replays?.save(summarize());
    if (process.stderr.isTTY)
      started.progress.update(games.at(-1)!.number - started.first + 1, describeSpeed());
  };
  try {
    const summary = await interruptible((signal) => job.run({ signal, onGames })).finally(() =>
      started?.progress.stop(),
    );
    if (process.stderr.isTTY && job.threads)
      note(`${describeSpeed()}, on ${countOf(job.threads, 'thread')}\n`);
    return summary;
  } catch (error) {
    // A disk that fills up does not cost the summary of what was played.
    if (started && !job.allOrNothing) await print(started.summarize());
    throw asUsageError(error);
  }
}
