/**
 * Tetris under the classic rules, the guideline's or a variant of your own, and key repeat for
 * whoever puts it on a screen.
 *
 * @module @recreo/tetris
 */
export { GameError } from '@recreo/core';
export { COLUMNS, ROWS } from './board';
export { cost } from './cost';
export { engine } from './engine';
export { fits } from './fits';
export { initialize } from './initialize';
export {
  createKeyRepeat,
  repeatKeys,
  type KeyInput,
  type KeyOutput,
  type KeyRepeat,
  type KeyRepeatOptions,
  type RepeatingKey,
} from './key-repeat';
export {
  upgrade,
  type Kicks,
  type KickTable,
  type Shift,
  type ShiftsByRotation,
  type Turns,
} from './kicks';
export { pieceCells, PIECES } from './pieces';
export {
  PRESETS,
  rulesOf,
  VARIANTS,
  type AttackTable,
  type Bonuses,
  type ByLines,
  type Goal,
  type RuleChoice,
  type RuleSet,
  type Variant,
} from './rules';
export { deserialize, serialize } from './save';
export { actions, result, status } from './status';
export { step, transition } from './transition';
export type * from './types';
export { toText, view } from './view';
