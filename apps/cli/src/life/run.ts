import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { bounds, evolve, generation, population, toPattern, type State } from '@recreo/life';
import { usageError } from '../common/errors';
import { interruptible } from '../common/interrupt';
import { formatNumber, note, print, printJson } from '../common/output';
import { startProgress } from '../common/progress';
import { readPattern, start, type UniverseFlags } from './input';
import { prepareOutput, type OutputFlags } from './output';

export interface RunFlags extends UniverseFlags, OutputFlags {
  readonly generations: bigint;
  readonly output?: string;
  readonly json?: boolean;
}

const PROGRESS_STEPS = 1000n;

/** `recreo life run`. After Ctrl-C it gives the figures that it has reached, and writes no file. */
export async function run(file: string, flags: RunFlags): Promise<void> {
  const { generations, output, json } = flags;
  if (output === '-' && json) throw usageError('--json and --output - both need standard output.');
  const write = output === undefined ? undefined : await prepareOutput(output, flags);
  const pattern = await readPattern(file);

  // One variable for every state, since an early one would keep its pool from being freed.
  let state = await start(file, pattern, flags);
  const first = generation(state);
  await interruptible(async (signal) => {
    const progress = startProgress('Running', Number(PROGRESS_STEPS));
    try {
      for (state of evolve(state, generations)) {
        const done = ((generation(state) - first) * PROGRESS_STEPS) / generations;
        progress.update(Number(done), `generation ${String(generation(state))}`);
        await letSignalsIn();
        if (signal.aborted) break;
      }
    } finally {
      progress.stop();
    }
  });

  if (generation(state) < first + generations) {
    note(`recreo: Stopped early${write ? ', so nothing was written' : ''}.`);
  } else {
    const { name, author, comments } = pattern;
    await write?.({ ...toPattern(state), name, author, comments });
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
