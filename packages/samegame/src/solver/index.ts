/**
 * A search for SameGame's best game, and a bot that plays it.
 *
 * @module @recreo/samegame/solver
 */
export { MAX_SOLVER_SIDE } from './kernel';
export { createPlayer, player, sample, type PlayerOptions } from './player';
export { Playout, type PlayoutArrays } from './playout';
export { createSearch, MEMORY_LIMITS } from './search';
export type { Move, Search, SearchOptions, Solution } from './types';
