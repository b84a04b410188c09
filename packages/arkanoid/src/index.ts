/**
 * The rules and physics of Arkanoid, its levels and its level files.
 *
 * @module @recreo/arkanoid
 */
export { GameError } from '@recreo/core';
export { BRICK_KINDS, COLORS } from './bricks';
export { builtInLevels } from './built-in';
export { cost, engine } from './engine';
export { FIELD } from './field';
export { initialize } from './initialize';
export { formatLevels } from './json-file';
export { parseLevels } from './level-file';
export { isPlayable } from './levels';
export { CAPSULES, PRESETS, rulesOf, VARIANTS } from './rules';
export { deserialize, serialize } from './save';
export { step, transition } from './transition';
export type * from './types';
export { actions, levelToText, result, status, toText, view } from './view';
