/**
 * A match of two players who send each other garbage: an engine of its own, with one replay.
 *
 * @module @recreo/tetris/versus
 */
export { upgrade } from '../kicks';
export { cost } from './cost';
export { engine } from './engine';
export { forSide } from './for-side';
export { initialize } from './initialize';
export { deserialize, serialize } from './save';
export { actions, result, status } from './status';
export { step, transition } from './transition';
export type * from './types';
export { toText, view } from './view';
