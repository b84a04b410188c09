/**
 * A search for SameGame's best game, and a bot that plays it.
 *
 * @module @recreo/samegame/solver
 */
export { MAX_SOLVER_SIDE } from './kernel';
export { createPlayer, player, sample, type PlayerSettings } from './player';
export { createSearch, MIN_MEMORY } from './search';
export type * from './types';
