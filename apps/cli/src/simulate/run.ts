// What `recreo simulate` and `recreo merge` ask of the library.
import { merge as mergeShards, simulate as runGames, type SimulateOptions } from '@recreo/simulate';
import { SIMULATED_GAMES } from '@recreo/simulate/games';
import { nameGame } from '../common/engines';
import { EXIT, usageError, UserError } from '../common/errors';
import { inputName, openInput, writeOutput } from '../common/files';
import { startsWithCensus } from '../life/census/format';
import { report, type Job, type ReportFlags } from './report';

export interface SimulateFlags
  extends ReportFlags, Omit<SimulateOptions, 'game' | 'players' | 'output' | 'onGames' | 'signal'> {
  readonly player?: readonly string[];
  readonly games: number;
  readonly threads: number;
}

/** `recreo simulate`. */
export async function simulate(typed: string | undefined, flags: SimulateFlags): Promise<void> {
  const game = nameGame(typed, flags.engine, SIMULATED_GAMES);
  const { player: players, output, replays, json, ...options } = flags;
  if (game === undefined && flags.engine === undefined)
    throw usageError('Name a game, or give --engine.');
  if (flags.options && 'seed' in flags.options)
    throw usageError('Give the seed with --seed, not in --options.');
  if (flags.resume && (output ?? '-') === '-') throw usageError('--resume needs --output FILE.');

  const run: SimulateOptions = {
    ...options,
    ...(game !== undefined && { game }),
    ...(players && { players }),
    ...(output !== undefined && {
      output: output === '-' ? (text) => writeOutput('-', text) : output,
    }),
  };
  const job: Job = {
    inputs: [players ?? [], flags.engine ?? []].flat(),
    threads: Math.min(flags.threads, flags.games * (players?.length ?? 1)),
    run: (hooks) => runGames({ ...run, ...hooks }),
  };
  await report({ output, replays, json }, job);
}

/** `recreo merge`. */
export async function merge(paths: readonly string[], flags: ReportFlags): Promise<void> {
  if (await startsWithCensus(paths))
    return (await import('../life/census/merge')).merge(paths, flags);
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
