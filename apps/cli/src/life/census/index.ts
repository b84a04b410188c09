import { census as takeCensus, searchSoups, soup, type CensusBudget } from '@recreo/life/census';
import { formatPattern, initialize, view } from '@recreo/life/extended';
import type { Shard } from '@recreo/simulate';
import { rangeOf, sizeOf } from '@recreo/simulate/internal';
import { usageError, UserError } from '../../common/errors';
import { checkOutput, exists, readInput, writeOutput, type ResultFlags } from '../../common/files';
import { interruptible } from '../../common/interrupt';
import { countOf, describeRate, formatNumber, note, print, printJson } from '../../common/output';
import { startProgress } from '../../common/progress';
import { readPattern, start } from '../input';
import { describeCensus } from './describe';
import { report } from './report';
import { findDifference, formatResults, parseResults, type Results } from './results-file';
import { search } from './search';

export interface CensusFlags extends CensusBudget, ResultFlags {
  readonly rule?: string;
  readonly soups?: number;
  readonly seed?: string;
  readonly threads: number;
  readonly shard?: Shard;
  readonly resume?: boolean;
}

const SEARCH_FLAGS = ['soups', 'seed', 'shard', 'output', 'resume'] as const;

/** How much of a search is lost if it is killed. */
const SAVE_MILLISECONDS = 10_000;

/** `recreo life census`. */
export function census(file: string | undefined, flags: CensusFlags): Promise<void> {
  return file === undefined ? countSoups(flags) : countPattern(file, flags);
}

/** `recreo life soup`. */
export function printSoup(seed: string, { rule }: { readonly rule: string }): Promise<void> {
  return writeOutput('-', formatPattern({ ...soup(seed), rule, name: `Soup ${seed}` }));
}

const budgetOf = ({ maxGenerations, maxPopulation }: CensusBudget): CensusBudget => ({
  ...(maxGenerations !== undefined && { maxGenerations }),
  ...(maxPopulation !== undefined && { maxPopulation }),
});

async function countPattern(file: string, flags: CensusFlags): Promise<void> {
  const stray = SEARCH_FLAGS.find((name) => name in flags);
  if (stray) throw usageError(`--${stray} is for a search of soups, and not for a file.`);
  const state = await start(file, await readPattern(file, flags), flags);
  const counts = takeCensus(state, budgetOf(flags));
  if (flags.json) printJson(counts);
  else print(describeCensus(counts, view(state).rule));
}

async function countSoups(flags: CensusFlags): Promise<void> {
  const { output = '-', threads } = flags;
  if (flags.resume && output === '-') throw usageError('--resume needs --output FILE.');
  await checkOutput(flags, []);
  let results = plan(flags);
  if (flags.resume && (await exists(output))) results = await readEarlier(output, results);

  const earlier = results.searched;
  const started = performance.now();
  let saved = -Infinity;
  const describeSpeed = () =>
    describeRate(results.searched - earlier, 'soup', performance.now() - started);
  const progress = startProgress(results.settings.rule, sizeOf(results));
  try {
    await interruptible(async (signal) => {
      for await (results of search(results, threads, signal)) {
        const kinds = formatNumber(Object.keys(results.objects).length);
        progress.update(results.searched, `${describeSpeed()}, ${kinds} kinds`);
        if (output === '-' || performance.now() - saved < SAVE_MILLISECONDS) continue;
        await writeOutput(output, formatResults(results));
        saved = performance.now();
      }
    });
  } finally {
    progress.stop();
    if (process.stderr.isTTY) note(`${describeSpeed()}, on ${countOf(threads, 'thread')}\n`);
    await report(results, flags);
  }
}

/** The results before the first soup. */
function plan(flags: CensusFlags): Results {
  const { rule = 'B3/S23', seed = '1', soups = 10_000, shard = { index: 1, count: 1 } } = flags;
  const budget = budgetOf(flags);
  // Searching no soups refuses a bad rule here, and not in every thread.
  const objects = searchSoups([], { rule, ...budget });
  const settings = { rule: view(initialize({ rule })).rule, seed, soups, budget };
  return { settings, ...rangeOf(shard, soups), searched: 0, objects };
}

async function readEarlier(path: string, planned: Results): Promise<Results> {
  const earlier = await readInput(path, parseResults);
  const runOf = ({ settings, first, last }: Results) => ({ ...settings, first, last });
  const key = findDifference(runOf(earlier), runOf(planned));
  if (key) throw new UserError(`${path} is of a different run: see "${key}".`);
  return earlier;
}
