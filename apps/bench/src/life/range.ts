import { formatNumber } from '../harness/benchmark';
import { compare, PATTERNS, reportMean, withGolly } from './golly';
import { MAX_MEMORY } from './processes';

/** The generations of each. No run is long enough for our engine to find a cycle and skip it. */
const CASES = {
  'GunCollection.rle': 2000,
  'BugCollection.rle': 5000,
  'Globe.mcl': 5000,
  'Gnarl.mcl': 2000,
  'R100-NN-bug.rle': 200,
  'R500-alien-bug.rle': 40,
  'SlowShip.rle': 100_000,
};

const ROUNDS = 3;

export const largerThanLife = withGolly('range', "Golly's patterns of Larger than Life", () => {
  const ratios = Object.entries(CASES).map(([file, generations]) => {
    const name = `${file}, ${formatNumber(generations)} generations`;
    const job = {
      file: `${PATTERNS}/Larger-than-Life/${file}`,
      generations,
      maxMemory: MAX_MEMORY,
    };
    // Golly runs every generation in turn, so one step for them all is its best.
    return compare({ name, job, algorithm: 'Larger than Life', step: generations }, 1, ROUNDS);
  });
  reportMean(ratios, 2);
});
