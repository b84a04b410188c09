/**
 * Tetris under the classic rules, the guideline's or a variant of your own, and key repeat for
 * whoever puts it on a screen.
 *
 * @module @recreo/tetris
 */
export { GameError } from '@recreo/core';
export { COLUMNS, ROWS } from './board';
export { cost, engine, engineFor } from './engine';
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
export { upgrade } from './kicks';
export { fits, pieceCells } from './movement';
export { PIECES } from './pieces';
export { PRESETS, rulesOf, VARIANTS } from './rules';
export { deserialize, serialize } from './save';
export { step, transition } from './transition';
export type * from './types';
export { actions, result, status, toText, view } from './view';
