import { basename } from 'node:path';
import { figure, formatNumber, target, type Benchmark } from '../harness/benchmark';
import { census } from './census';
import {
  compare,
  PATTERNS,
  reportMean,
  timeGolly,
  withGolly,
  type Comparison,
  type Setup,
} from './golly';
import { dropped, memory } from './memory';
import { alternate, MAX_MEMORY, runRecreo, soupJob, type Job } from './processes';
import { largerThanLife } from './range';

/** The shortest runs get more rounds. */
const SOUP_ROUNDS = 5;

/** QuickLife is fastest in one step for the whole run. */
const besideQuickLife = (name: string, job: Job): Comparison => ({
  name: `${name}, ${formatNumber(job.generations)} generations`,
  job,
  algorithm: 'QuickLife',
  step: job.generations,
});

const soup = (folder: string, rule: string, side: number, generations: number) =>
  besideQuickLife(`${formatNumber(side)}² soup, ${rule}`, soupJob(folder, rule, side, generations));

function chaos(folder: string): void {
  const file = `${PATTERNS}/Life/Methuselahs/lidka-predecessor.rle`;
  const ratios = [
    besideQuickLife('Lidka', { file, generations: 30_000, maxMemory: MAX_MEMORY }),
    soup(folder, 'B3/S23', 512, 4096),
    soup(folder, 'B3/S23', 1024, 8192),
    soup(folder, 'B3/S23', 2048, 1024),
  ].map((comparison) => compare(comparison, 1, SOUP_ROUNDS));
  reportMean(ratios, 2.5);
}

function single(folder: string): void {
  const comparison = soup(folder, 'B3/S23', 512, 1000);
  compare({ ...comparison, job: { ...comparison.job, tick: 1 }, step: 1 }, 1, SOUP_ROUNDS);
}

/** Golly's plane is far faster than its torus, so that is what it is timed on. */
function torus(folder: string): void {
  const gollyJob = soupJob(folder, 'B3/S23', 2048, 4000);
  compare({ ...soup(folder, 'B3/S23:T2048', 2048, 4000), gollyJob, checkedAt: 128 }, 4, ROUNDS);
}

function families(folder: string): void {
  for (const rule of ['B36/S23', 'B2-a/S12', 'B3/S2-i34q']) {
    compare(soup(folder, rule, 1024, 4096), 1, ROUNDS);
  }
  // Golly runs Generations by hashing alone. Its step makes little difference.
  compare({ ...soup(folder, '345/2/4', 256, 512), algorithm: 'Generations', step: 8 }, 1, ROUNDS);
}

const ROUNDS = 3;

/** It runs 2^`exponent` generations. Golly's step is 2^`best`, the best in `golly-steps`. */
const hashed = (algorithm: Setup['algorithm'], path: string, exponent: number, best: number) => ({
  name: `${basename(path).replace(/\..*/, '')} to 2^${exponent}`,
  job: { file: `${PATTERNS}/${path}`, generations: 2 ** exponent, maxMemory: MAX_MEMORY },
  algorithm,
  step: 2 ** best,
  exponent,
});

const CASES = [
  hashed('HashLife', 'Life/Signal-Circuitry/Turing-Machine-3-state.rle', 30, 23),
  hashed('HashLife', 'Life/Miscellaneous/twinprimes.rle', 19, 16),
  hashed('HashLife', 'HashLife/unlimited-novelty.mc', 16, 11),
  hashed('HashLife', 'HashLife/metapixel-galaxy.mc.gz', 20, 18),
];

/** A computer, a machine that copies itself, a growing colony and an ant. */
const TABLES = [
  hashed('RuleLoader', 'WireWorld/primes.mc', 22, 10),
  hashed('RuleLoader', 'Self-Rep/Devore/Devore-rep.rle', 24, 21),
  hashed('RuleLoader', 'Loops/Evoloop.rle', 14, 12),
  hashed('RuleLoader', 'Turmites/LangtonsAnt_LLRR.rle', 19, 18),
];

/** The sweep goes down from one step for the whole run, until steps are this much slower. */
const MAX_SLOWDOWN = 1.5;

const compareAll = (comparisons: readonly Comparison[], atLeast: number) => () =>
  reportMean(
    comparisons.map((comparison) => compare(comparison, 1, ROUNDS)),
    atLeast,
  );

function switching(): void {
  for (const { name, job } of CASES) {
    const runForced = () => runRecreo({ ...job, hashLifeOnly: true });
    const [chosen, forced] = alternate(ROUNDS, () => runRecreo(job), runForced);
    target(name, chosen.seconds / forced.seconds, '×', { under: 1.1 });
  }
}

function gollySteps(): void {
  for (const { name, job, algorithm, exponent } of [...CASES, ...TABLES]) {
    let best = { step: exponent, seconds: Infinity };
    for (let step = exponent; step >= 0; step--) {
      const { seconds } = timeGolly({ algorithm, step: 2 ** step }, job);
      figure(`${name}, in steps of 2^${step}`, seconds, 's');
      if (seconds > MAX_SLOWDOWN * best.seconds) break;
      if (seconds < best.seconds) best = { step, seconds };
    }
    figure(`${name}, best step`, `2^${best.step}`);
  }
}

export const benchmarks: readonly Benchmark[] = [
  withGolly('chaos', 'Lidka and three soups on the plane', chaos),
  withGolly('single', 'a soup on the plane, a generation a tick', single),
  withGolly('torus', "a soup on a torus, beside that soup on Golly's plane", torus),
  withGolly('families', 'soups on the plane under other rules', families),
  withGolly(
    'hashlife',
    "four of Golly's patterns, beside its HashLife at its best step",
    compareAll(CASES, 3),
  ),
  withGolly(
    'tables',
    "four rule tables, beside Golly's RuleLoader at its best step",
    compareAll(TABLES, 2),
  ),
  withGolly('switch', 'their time, over that when a far-off block rules out tiles', switching),
  largerThanLife,
  census,
  memory,
  dropped,
  { ...withGolly('golly-steps', "Golly's time at each step size", gollySteps), slow: true },
];
