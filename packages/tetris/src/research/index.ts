/**
 * The Tetris of the research papers as an engine, so that any policy can be stepped through the
 * games that `playResearchGame` deals: uniform pieces, each dropped straight down.
 *
 * @module @recreo/tetris/research
 */
export type { Features } from '../solver/research/features';
export { WEIGHTS, type Weights } from '../solver/research/weights';
export { engine } from './engine';
export { createPlayer, features, player } from './player';
export { actions, initialize, result, status, step, toText, transition, view } from './rules';
export { deserialize, serialize } from './save';
export type * from './types';
