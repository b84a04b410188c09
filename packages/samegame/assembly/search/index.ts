// The solver's kernel. `src/solver/kernel.ts` calls it.
export {
  bestCells,
  bestLength,
  bestScore,
  isPassOver,
  overflowed,
  passBytes,
  root,
  runPass,
  setNoise,
  startPass,
} from './beam';
export { columnBytes, setShape } from './lanes';
export { setEmphasis } from './estimate';
export { loadWeights, weights } from './network';
export { setScoring } from './scoring';
