/**
 * The rules and physics of Arkanoid, its levels and its level files.
 *
 * @module @recreo/arkanoid
 */
export { GameError } from '@recreo/core';
export { BRICK_KINDS } from './bricks';
export { builtInLevels } from './built-in';
export { CAPSULES } from './capsules';
export { cost } from './cost';
export { engine } from './engine';
export { FIELD } from './field';
export { initialize } from './initialize';
export { formatLevels } from './json-file';
export { parseLevels } from './level-file';
export { isPlayable } from './levels';
export { PRESETS, rulesOf, VARIANTS, type CapsuleOdds, type RuleSet, type Variant } from './rules';
export { deserialize, serialize } from './save';
export { COLORS } from './scoring';
export { actions, result, status } from './status';
export { step, transition } from './transition';
export type * from './types';
export { levelToText, toText, view } from './view';
