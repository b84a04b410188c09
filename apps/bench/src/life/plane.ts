import { basename } from 'node:path';
import type { Benchmark } from '../harness/benchmark';
import { figure, formatNumber, target } from '../harness/report';
import { askGolly, hasGolly, PATTERNS, timeGolly } from './golly';
import { checkEqual, race, runRecreo, type Measure } from './processes';

/** Enough that neither program has to collect garbage. */
const MAX_MEMORY = 2048;

/** Each runs 2^`exponent` generations. Golly's step is 2^`best`, as `golly-steps` found it. */
const CASES = [
  { path: 'Life/Signal-Circuitry/Turing-Machine-3-state.rle', exponent: 30, best: 20 },
  { path: 'Life/Miscellaneous/twinprimes.rle', exponent: 19, best: 12 },
  { path: 'HashLife/unlimited-novelty.mc', exponent: 16, best: 15 },
  { path: 'HashLife/metapixel-galaxy.mc.gz', exponent: 20, best: 15 },
].map(({ path, exponent, best }) => ({
  name: `${basename(path).replace(/\..*/, '')} to 2^${exponent}`,
  job: { file: `${PATTERNS}/${path}`, generations: 2 ** exponent, maxMemory: MAX_MEMORY },
  exponent,
  best,
}));

/** The sweep goes down from one step for the whole run, until steps are this much slower. */
const HOPELESS = 1.5;

export const plane: Benchmark = {
  name: 'plane',
  about: `four of Golly's patterns, beside its HashLife at its best step, each with ${MAX_MEMORY} MB`,
  run() {
    if (!hasGolly()) return;
    const races = CASES.map(({ name, job, best }) => {
      const [ours, theirs] = race(
        () => runRecreo(job),
        () => timeGolly('HashLife', job, 2 ** best),
      );
      checkEqual(name, ours.population, askGolly('HashLife', job));
      figure(name, theirs.seconds / ours.seconds, '×');
      figure('  Recreo', ours.seconds, describe(ours));
      figure(`  Golly, in steps of 2^${best}`, theirs.seconds, describe(theirs));
      figure('  Population, equal in both', Number(ours.population));
      return { ours, theirs };
    });
    const meanRatio = (key: 'seconds' | 'processSeconds') =>
      races.reduce((product, { ours, theirs }) => (product * theirs[key]) / ours[key], 1) **
      (1 / races.length);
    figure('Geometric mean with starting up and reading', meanRatio('processSeconds'), '×');
    target('Geometric mean', meanRatio('seconds'), '×', { atLeast: 2 });
  },
};

export const gollySteps: Benchmark = {
  name: 'golly-steps',
  about: "Golly's time at each step size, for the plane benchmark to give it the best",
  slow: true,
  run() {
    if (!hasGolly()) return;
    for (const { name, job, exponent } of CASES) {
      let best = { step: exponent, seconds: Infinity };
      for (let step = exponent; step >= 0; step--) {
        const { seconds } = timeGolly('HashLife', job, 2 ** step);
        figure(`${name}, in steps of 2^${step}`, seconds, 's');
        if (seconds > HOPELESS * best.seconds) break;
        if (seconds < best.seconds) best = { step, seconds };
      }
      figure(`${name}, best step`, `2^${best.step}`);
    }
  },
};

const describe = ({ megabytes }: Measure) =>
  megabytes ? `s, peak ${formatNumber(megabytes)} MB` : 's (install GNU time for the peak memory)';
