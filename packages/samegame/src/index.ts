/**
 * The rules of SameGame, its deals and its files.
 *
 * @module @recreo/samegame
 */
export { GameError } from '@recreo/core';
export { getBlock, largestBlock, sortBlock } from './blocks';
export { COLORS, MAX_SIDE } from './board';
export { cost, engine } from './engine';
export { formatHistory, isHistory, parseHistory, type History } from './history-file';
export { DIFFICULTIES, initialize } from './initialize';
export { CLEAR_BONUS, formulaOf, MIN_BLOCK_SIZE, PRESETS, rulesOf, VARIANTS } from './rules';
export { deserialize, serialize } from './save';
export { points } from './scoring';
export { formatState, parseState } from './state-file';
export { removeBlock, step, transition } from './transition';
export type * from './types';
export { actions, result, status, toText, view } from './view';
