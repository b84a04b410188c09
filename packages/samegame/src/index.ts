/**
 * The rules of SameGame, its deals and its files.
 *
 * @module @recreo/samegame
 */
export { GameError } from '@recreo/core';
export { getBlock, largestBlock, sortBlock } from './blocks';
export { COLORS, MAX_SIDE } from './board';
export { engine } from './engine';
export { formatHistory, parseHistory, type History } from './history-file';
export { DIFFICULTIES, initialize } from './initialize';
export { deserialize, serialize } from './save';
export { CLEAR_BONUS, MIN_BLOCK_SIZE, points } from './scoring';
export { formatState, parseState } from './state-file';
export { actions, result, status } from './status';
export { cost, removeBlock, step, transition } from './transition';
export type * from './types';
export { toText, view } from './view';
