import { formatNumber, type Benchmark } from '../harness/benchmark';
import { compare, reportMean, type Contest } from './compare';
import { hasGolly, PATTERNS } from './golly';
import { withFolder, type Job } from './processes';
import { MAX_MEMORY, soupJob } from './soups';

/** These runs are short, so they get more rounds than HashLife's. */
const ROUNDS = 5;

/** QuickLife is fastest in one step for the whole run. */
const besideQuickLife = (name: string, job: Job): Contest => ({
  name: `${name}, ${formatNumber(job.generations)} generations`,
  job,
  algorithm: 'QuickLife',
  step: job.generations,
});

const soup = (folder: string, rule: string, side: number, generations: number) =>
  besideQuickLife(`${formatNumber(side)}² soup, ${rule}`, soupJob(folder, rule, side, generations));

const besideGolly = (name: string, about: string, run: (folder: string) => void): Benchmark => ({
  name,
  about,
  run() {
    if (hasGolly()) withFolder(run);
  },
});

export const chaos = besideGolly('chaos', 'Lidka and three soups on the plane', (folder) => {
  const file = `${PATTERNS}/Life/Methuselahs/lidka-predecessor.rle`;
  const contests = [
    besideQuickLife('Lidka', { file, generations: 30_000, maxMemory: MAX_MEMORY }),
    soup(folder, 'B3/S23', 512, 4096),
    soup(folder, 'B3/S23', 1024, 8192),
    soup(folder, 'B3/S23', 2048, 1024),
  ];
  reportMean(
    contests.map((contest) => compare(contest, 1, ROUNDS)),
    2.5,
  );
});

export const single = besideGolly(
  'single',
  'a soup on the plane, a generation a tick',
  (folder) => {
    const contest = soup(folder, 'B3/S23', 512, 1000);
    compare({ ...contest, job: { ...contest.job, tick: 1 }, step: 1 }, 1, ROUNDS);
  },
);

export const torus = besideGolly(
  'torus',
  "a soup on a torus, beside that soup on Golly's plane, which is far faster than its torus",
  (folder) => {
    const gollyJob = soupJob(folder, 'B3/S23', 2048, 4000);
    compare({ ...soup(folder, 'B3/S23:T2048', 2048, 4000), gollyJob, checkedAt: 128 }, 4, 3);
  },
);

export const families = besideGolly(
  'families',
  'soups on the plane under other rules',
  (folder) => {
    for (const rule of ['B36/S23', 'B2-a/S12', 'B3/S2-i34q']) {
      compare(soup(folder, rule, 1024, 4096), 1, 3);
    }
    // Golly runs Generations by hashing alone. Its step makes little difference.
    compare({ ...soup(folder, '345/2/4', 256, 512), algorithm: 'Generations', step: 8 }, 1, 3);
  },
);
