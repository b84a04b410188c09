import { playResearchGame, WEIGHTS, type Weights } from '@recreo/tetris/solver';
import { figure, formatNumber, target, type Benchmark } from '../../harness/benchmark';
import { measureRates } from '../../harness/rates';

/** A mean and its standard error. */
interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** Mean lines on 10 × 10, over 500 games in Thiery and Scherrer's C simulator. */
const REFERENCES = [
  { name: 'Dellacherie', weights: WEIGHTS.dellacherie, mean: 2425, error: 107 },
  { name: 'BCTS', weights: WEIGHTS.bcts, mean: 3853, error: 167 },
  { name: 'DT-10', weights: WEIGHTS.dt10, mean: 4950, error: 218 },
];

const GAMES = 1000;
/** A 95% interval reaches this many standard errors to each side. */
const Z_95 = 1.96;

export const researchLines: Benchmark = {
  name: 'research-lines',
  about: `mean lines on 10 × 10 with 95% intervals, over the same ${GAMES} seeds, unseen in training`,
  run() {
    const estimates = REFERENCES.map((reference) => {
      const estimate = meanLines(reference.weights);
      report(reference.name, estimate);
      const gap =
        Math.abs(estimate.mean - reference.mean) / Math.hypot(estimate.error, reference.error);
      target(`  from the C simulator's ${formatNumber(reference.mean)}`, gap, 'standard errors', {
        under: Z_95,
      });
      return estimate;
    });
    const dt10 = estimates.at(-1)!;
    const ours = meanLines(WEIGHTS.recreo);
    report('Recreo', ours);
    const lead = ours.mean - dt10.mean - Z_95 * (ours.error + dt10.error);
    target("  its interval's lead over that of DT-10", lead, 'lines', { atLeast: 0 });
  },
};

export const researchSpeed: Benchmark = {
  name: 'research-speed',
  about: 'pieces a second on one core, in whole games on 10 × 10',
  run() {
    const playing = (weights: Weights) => () => {
      let pieces = 0;
      for (let seed = 0; seed < 5; seed++) pieces += playResearchGame({ seed, weights }).pieces;
      return pieces;
    };
    const rates = measureRates({ dt10: playing(WEIGHTS.dt10), ours: playing(WEIGHTS.recreo) });
    figure('DT-10', rates.dt10, 'pieces/s');
    target('Recreo', rates.ours, 'pieces/s', { atLeast: 300_000 });
  },
};

function meanLines(weights: Weights): Estimate {
  const lines = Array.from(
    { length: GAMES },
    (_, i) => playResearchGame({ seed: `bench ${i}`, weights }).lines,
  );
  const mean = lines.reduce((total, value) => total + value) / GAMES;
  const variance = lines.reduce((total, value) => total + (value - mean) ** 2, 0) / (GAMES - 1);
  return { mean, error: Math.sqrt(variance / GAMES) };
}

function report(name: string, { mean, error }: Estimate): void {
  figure(name, `${formatNumber(mean)} ± ${formatNumber(Z_95 * error)}`, 'lines');
}
