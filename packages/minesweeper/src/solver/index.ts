/**
 * An exact Minesweeper solver, which sees only what a player sees.
 *
 * @module @recreo/minesweeper/solver
 */
export { DEFAULT_BUDGET, type SolverOptions } from './budget';
export { explain, type Explanation } from './explain';
export { hint, type Hint } from './hint';
export {
  createPlayer,
  nextMoves,
  player,
  type MoveOptions,
  type PlayerOptions,
} from './next-moves';
export { Playout, type PlayoutArrays } from './playout';
export { probabilities, safeCells } from './probabilities';
export { sample } from './sample';
