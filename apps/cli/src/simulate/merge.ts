import { merge as run } from '@recreo/simulate';
import { EXIT, UserError } from '../common/errors';
import { inputName, openInput, writeOutput } from '../common/files';
import { report, type ReportFlags } from './report';

/** `recreo merge`. */
export async function merge(paths: readonly string[], flags: ReportFlags): Promise<void> {
  const { output } = flags;
  const inputs = paths.map((path) =>
    path === '-' ? { name: inputName(path), bytes: openInput(path) } : path,
  );
  await report(flags, {
    inputs: paths,
    allOrNothing: true,
    run: ({ onGames, signal }) =>
      run(inputs, {
        ...(output !== undefined && { output: (text) => writeMerged(output, text) }),
        onGames(games, summarize) {
          // Throwing is what leaves the old output as it was.
          if (signal.aborted) throw new UserError('The merge was interrupted.', EXIT.interrupted);
          return onGames(games, summarize);
        },
      }),
  });
}

/** Writes the file whole or not at all, and does not blame it for a fault in a shard. */
async function writeMerged(path: string, text: AsyncIterable<string>): Promise<void> {
  let fault: unknown;
  async function* pieces() {
    try {
      yield* text;
    } catch (error) {
      throw (fault = error);
    }
  }
  try {
    await writeOutput(path, pieces());
  } catch (error) {
    throw fault ?? error;
  }
}
