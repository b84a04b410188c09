/**
 * The rules and physics of Arkanoid, its levels and its level files.
 *
 * @module @recreo/arkanoid
 */
export { GameError } from '@recreo/core';
export { builtInLevels } from './built-in';
export { CAPSULES } from './capsules';
export { engine } from './engine';
export { FIELD } from './field';
export { initialize } from './initialize';
export { formatLevels } from './json-file';
export { parseLevels } from './level-file';
export { deserialize, serialize } from './save';
export { COLORS } from './scoring';
export { actions, result, status } from './status';
export { cost, step, transition } from './transition';
export type * from './types';
export { levelToText, toText, view } from './view';
