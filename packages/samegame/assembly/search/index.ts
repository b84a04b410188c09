// The solver's kernel. `src/solver/kernel.ts` calls it.
export {
  bestCells,
  bestLength,
  bestScore,
  isPassOver,
  loadRoot,
  overflowed,
  passBytes,
  root,
  runPass,
  setNoise,
  startPass,
} from './beam';
export { columnBytes, setShape } from './lanes';
export { setEmphasis } from './estimate';
export { clearGuide, favorPair } from './guide';
export { loadWeights, weights } from './network';
export { setScoring } from './scoring';
