// The kernel with what training needs besides. The package does not ship this module.
export * from '../search/index';
export {
  COLUMN_WEIGHTS,
  COUNT_WEIGHTS,
  OUTPUT_WEIGHTS,
  TERM_WEIGHTS,
  WEIGHTS,
} from '../search/network';
export { driftAt, learnFromGame, moves, playGame } from './game';
export { parameters } from './gradient';
export { descend, dropUnusedWeights, startLearning } from './optimizer';
