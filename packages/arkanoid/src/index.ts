/**
 * The rules and physics of Arkanoid, its levels and its level files.
 *
 * @module @recreo/arkanoid
 */
export { GameError } from '@recreo/core';
export { BRICK_KINDS } from './bricks';
export { builtInLevels } from './built-in';
export { COLORS } from './colors';
export { effectsOf, isHarmful } from './effects';
export { cost, engine, engineFor } from './engine';
export { FIELD } from './field';
export { initialize } from './initialize';
export { formatLevels } from './json-file';
export type { BonusName } from './lbreakout-bonuses';
export { formatLBreakout } from './lbreakout-file';
export { parseLevels } from './level-file';
export { isPlayable } from './levels';
export { CAPSULES } from './power-ups';
export { PRESETS, rulesOf, VARIANTS } from './rules';
export { deserialize, serialize } from './save';
export { step, transition } from './transition';
export type * from './types';
export { actions, levelToText, result, status, toText, view } from './view';
