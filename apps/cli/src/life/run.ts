import { setImmediate as yieldToSignals } from 'node:timers/promises';
import {
  bounds,
  evolve,
  generation,
  population,
  toPattern,
  type State,
} from '@recreo/life/extended';
import { explain, usageError, UserError } from '../common/errors';
import { interruptible } from '../common/interrupt';
import { formatNumber, note, print, printJson } from '../common/output';
import { startProgress } from '../common/progress';
import { readPattern, start, type UniverseFlags } from './input';
import { prepareOutput, writeBeside, type OutputFlags } from './output';

export interface RunFlags extends UniverseFlags, OutputFlags {
  readonly generations: bigint;
  readonly output?: string;
  readonly json?: boolean;
}

const PROGRESS_STEPS = 1000n;

/** `recreo life run`. If it is stopped, runs out of memory or cannot write, it keeps what it has reached. */
export async function run(file: string, flags: RunFlags): Promise<void> {
  const { generations, output, json } = flags;
  if (output === '-' && json) throw usageError('--json and --output - both need standard output.');
  const write = output === undefined ? undefined : await prepareOutput(output, file, flags);
  const pattern = await readPattern(file, flags);

  // One variable for every state, since an early one would keep its pool from being freed.
  let state = await start(file, pattern, flags);
  const first = generation(state);
  const advance = async (signal: AbortSignal) => {
    const progress = startProgress('Running', Number(PROGRESS_STEPS));
    try {
      for (state of evolve(state, generations)) {
        const done = ((generation(state) - first) * PROGRESS_STEPS) / generations;
        progress.update(Number(done), `generation ${String(generation(state))}`);
        await yieldToSignals();
        if (signal.aborted) break;
      }
    } finally {
      progress.stop();
    }
  };

  const { name, author, comments } = pattern;
  const reached = () => ({ ...toPattern(state), name, author, comments });
  /** Saves the run's work under another name, and says where. */
  const keep = async () =>
    output === undefined || output === '-' || generation(state) === first
      ? ''
      : ` What it reached is in ${await writeBeside(output, reached())}.`;

  try {
    await interruptible(advance);
    if (generation(state) < first + generations) note(`recreo: Stopped early.${await keep()}`);
    else await write?.(reached());
  } catch (error) {
    if (output !== '-' && generation(state) > first) report(state, json);
    const cause = explain(error);
    throw cause === undefined ? error : new UserError(cause + (await keep().catch(() => '')));
  }
  if (output !== '-') report(state, json);
}

function report(state: State, json = false): void {
  const { width, height } = bounds(state);
  const figures = { generation: generation(state), population: population(state), width, height };
  if (json) {
    printJson(Object.fromEntries(Object.entries(figures).map(([key, n]) => [key, String(n)])));
    return;
  }
  print(`Generation  ${formatNumber(figures.generation)}`);
  print(`Population  ${formatNumber(figures.population)}`);
  print(`Size        ${formatNumber(width)} × ${formatNumber(height)}`);
}
