// What `recreo simulate` and `recreo merge` ask of the library.
import { merge as mergeShards, simulate as runGames, type SimulateOptions } from '@recreo/simulate';
import { EXIT, usageError, UserError } from '../common/errors';
import { inputName, openInput, writeOutput } from '../common/files';
import { countOf, formatNumber, note } from '../common/output';
import { report, type ReportFlags } from './report';

export interface SimulateFlags
  extends ReportFlags, Omit<SimulateOptions, 'game' | 'players' | 'output' | 'onGames' | 'signal'> {
  readonly player?: readonly string[];
  readonly games: number;
  readonly threads: number;
}

/** `recreo simulate`. */
export async function simulate(game: string | undefined, flags: SimulateFlags): Promise<void> {
  const { player: players, output, replays, json, ...options } = flags;
  if (game === undefined && flags.engine === undefined)
    throw usageError('Name a game, or give --engine.');
  if (players && players.length > 2)
    throw usageError('Give --player once, or twice to compare two.');
  if (flags.options && 'seed' in flags.options)
    throw usageError('Give the seed with --seed, not in --options.');
  if (flags.resume && (output ?? '-') === '-') throw usageError('--resume needs --output FILE.');

  const threads = Math.min(flags.threads, flags.games * (players?.length ?? 1));
  const start = performance.now();
  const describeSpeed = (played: number) => {
    const seconds = (performance.now() - start) / 1000;
    const rate = played / seconds;
    return `${countOf(played, 'game')} in ${formatNumber(seconds, 1)} s, ${formatNumber(rate, rate < 100 ? 1 : 0)} a second`;
  };
  await report(
    { output, replays, json },
    {
      inputs: [...(players ?? []), flags.engine ?? []].flat(),
      detail: describeSpeed,
      done: (played) => note(`${describeSpeed(played)}, on ${countOf(threads, 'thread')}\n`),
      run: (hooks) =>
        runGames({
          ...options,
          ...hooks,
          ...(game !== undefined && { game }),
          ...(players && { players }),
          ...(output !== undefined && {
            output: output === '-' ? (text) => writeOutput('-', text) : output,
          }),
        }),
    },
  );
}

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
      mergeShards(inputs, {
        ...(output !== undefined && { output: (text) => writeOutput(output, text) }),
        onGames(games, summarize) {
          // Throwing is what leaves the old output as it was.
          if (signal.aborted) throw new UserError('The merge was interrupted.', EXIT.interrupted);
          return onGames(games, summarize);
        },
      }),
  });
}
