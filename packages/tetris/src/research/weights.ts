import { checkOptions, deepFreeze, mistake } from '@recreo/core/authoring';
import { FEATURE_NAMES } from './features';
import type { Weights } from './types';

/** The built-in players of the research game. */
export const WEIGHTS: {
  /** Pierre Dellacherie's, set by hand. */
  readonly dellacherie: Weights;
  /** Thiery and Scherrer's (2009), found by cross-entropy search. */
  readonly bcts: Weights;
  /** From Scherrer et al. (2015), found by policy iteration on 10 × 10. */
  readonly dt10: Weights;
  /** Ours, found by CMA-ES for 10 × 10. */
  readonly recreo: Weights;
} = /* @__PURE__ */ deepFreeze({
  dellacherie: {
    landingHeight: -1,
    erodedCells: 1,
    rowTransitions: -1,
    columnTransitions: -1,
    holes: -4,
    wells: -1,
  },
  bcts: {
    landingHeight: -12.63,
    erodedCells: 6.6,
    rowTransitions: -9.22,
    columnTransitions: -19.77,
    holes: -13.08,
    wells: -10.49,
    holeDepth: -1.61,
    rowsWithHoles: -24.04,
  },
  dt10: {
    landingHeight: -2.18,
    erodedCells: 2.42,
    rowTransitions: -2.17,
    columnTransitions: -3.31,
    holes: 0.95,
    wellRuns: -2.22,
    holeDepth: -0.81,
    rowsWithHoles: -9.65,
    diversity: 1.27,
  },
  recreo: {
    landingHeight: -3.96,
    erodedCells: 2.52,
    rowTransitions: -5.73,
    columnTransitions: -8.67,
    holes: -2.08,
    wellRuns: -6.63,
    holeDepth: -2.11,
    rowsWithHoles: -10.73,
    diversity: 3.27,
    rowsCleared: -0.17,
    columnsWithHoles: -2.45,
    highestHole: -3.82,
    coveringRows: 2.01,
    coveringGaps: -0.78,
    pileHeight: 0.18,
    edgeHeight: -0.6,
    crowding: -0.49,
    bumpiness: -1.84,
    cliffs: 3,
    flats: -2.14,
    steps: 2.62,
    pits: 3.08,
    shafts: -1.12,
    fitsO: -0.85,
    fitsSZ: 1.52,
  },
});

/** Far from where a sum in single precision would overflow. */
const MAX_WEIGHT = 1e9;

export function listWeights(value: unknown): number[] {
  const weights = checkOptions(value, FEATURE_NAMES);
  return FEATURE_NAMES.map((name) => {
    const { [name]: weight = 0 } = weights;
    if (typeof weight === 'number' && Math.abs(weight) <= MAX_WEIGHT) return weight;
    const expected = `a number within ±${MAX_WEIGHT}`;
    throw mistake('invalid-options', `The weight of ${name}`, expected, weight);
  });
}
