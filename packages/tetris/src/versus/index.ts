/**
 * A match of two players who send each other garbage: an engine of its own, with one replay.
 *
 * @module @recreo/tetris/versus
 */
export { upgrade } from '../kicks';
export { cost, engine, engineFor } from './engine';
export { forSide, sideAdapter, type PlayerView } from './for-side';
export { initialize } from './match';
export { deserialize, serialize } from './save';
export { eventsFor, resignation, seatCount, seatOf, viewFor, withLatency } from './seats';
export { step, transition } from './transition';
export type * from './types';
export { actions, result, status, toText, view } from './view';
