/**
 * Conway's Life and its families of rules, on bounded grids and on the endless plane,
 * with the community's pattern files.
 *
 * @module @recreo/life
 */
export { GameError } from '@recreo/core';
export { CLASSICS } from './classics';
export { cost, engine } from './engine';
export { formatPattern, parsePattern } from './files/pattern-file';
export { identify, type IdentifyOptions, type Identity } from './identify/identify';
export { initialize } from './initialize';
export { toPattern } from './pattern';
export { bounds, generation, liveCells, population, stateColors, stateCount } from './queries';
export { fitViewport, render } from './render';
export { RULES } from './rules/names';
export { deserialize, serialize } from './save';
export { MAX_CELLS, MAX_SIDE } from './surface';
export { deferState, evolve, step, transition } from './transition';
export type * from './types';
export { upgrade } from './upgrade';
export { actions, result, status, toText, view } from './view';
