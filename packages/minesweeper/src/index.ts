/**
 * The rules of Minesweeper, its deals and its files.
 *
 * @module @recreo/minesweeper
 */
export { GameError } from '@recreo/core';
export { MAX_SIDE } from './board';
export { cost, engine, initialCost } from './engine';
export { DIFFICULTIES, initialize, maxMines } from './initialize';
export { formatMbf, MAX_MBF_SIDE, parseMbf } from './mbf-file';
export { formatMine, parseMine } from './mine-file';
export { neighboursOf } from './puzzle';
export { PRESETS, rulesOf, TICKS_PER_SECOND, VARIANTS } from './rules';
export { deserialize, serialize } from './save';
export { threeBV } from './three-bv';
export { step, transition } from './transition';
export type * from './types';
export { actions, layout, result, status, toText, view } from './view';
