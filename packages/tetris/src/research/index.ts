/**
 * The Tetris of the research papers as an engine, so that any policy can be stepped through the
 * games that `playResearchGame` deals: uniform pieces, each dropped straight down.
 *
 * @module @recreo/tetris/research
 */
export { actions, initialize, result, status, step, toText, transition, view } from './engine';
export { deserialize, engine, serialize } from './engine';
export { createPlayer, features, player } from './player';
export type * from './types';
export { WEIGHTS } from './weights';
