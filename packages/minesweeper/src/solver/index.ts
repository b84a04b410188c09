/**
 * An exact Minesweeper solver, which sees only what a player sees.
 *
 * @module @recreo/minesweeper/solver
 */
export { DEFAULT_BUDGET, type SolverSettings } from './budget';
export { nextMoves, type MoveSettings } from './next-moves';
export { player } from './player';
export { probabilities, safeCells } from './probabilities';
export { sample } from './sample';
