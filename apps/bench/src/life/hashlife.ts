import { basename } from 'node:path';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { compare, reportMean } from './compare';
import { hasGolly, PATTERNS, timeGolly } from './golly';
import { race, runRecreo } from './processes';
import { MAX_MEMORY } from './soups';

const ROUNDS = 3;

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

export const hashLife: Benchmark = {
  name: 'hashlife',
  about: `four of Golly's patterns, beside its HashLife at its best step, each with ${MAX_MEMORY} MB`,
  run() {
    if (!hasGolly()) return;
    const ratios = CASES.map(({ name, job, best }) =>
      compare({ name, job, algorithm: 'HashLife', step: 2 ** best }, 1, ROUNDS),
    );
    reportMean(ratios, 3);
  },
};

export const switching: Benchmark = {
  name: 'switch',
  about: 'the time of those patterns, over their time when a far-off block rules out tiles',
  run() {
    if (!hasGolly()) return;
    for (const { name, job } of CASES) {
      const [chosen, forced] = race(
        ROUNDS,
        () => runRecreo(job),
        () => runRecreo({ ...job, hashLifeOnly: true }),
      );
      target(name, chosen.seconds / forced.seconds, '×', { under: 1.1 });
    }
  },
};

export const gollySteps: Benchmark = {
  name: 'golly-steps',
  about: "Golly's time at each step size, for the hashlife benchmark to give it the best",
  slow: true,
  run() {
    if (!hasGolly()) return;
    for (const { name, job, exponent } of CASES) {
      let best = { step: exponent, seconds: Infinity };
      for (let step = exponent; step >= 0; step--) {
        const { seconds } = timeGolly({ algorithm: 'HashLife', step: 2 ** step }, job);
        figure(`${name}, in steps of 2^${step}`, seconds, 's');
        if (seconds > HOPELESS * best.seconds) break;
        if (seconds < best.seconds) best = { step, seconds };
      }
      figure(`${name}, best step`, `2^${best.step}`);
    }
  },
};
