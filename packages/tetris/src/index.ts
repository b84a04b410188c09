/**
 * The classic and guideline rules of Tetris, and key repeat for whoever puts them on a screen.
 *
 * @module @recreo/tetris
 */
export { GameError } from '@recreo/core';
export { COLUMNS, ROWS } from './board';
export { engine } from './engine';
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
export { pieceCells, PIECES } from './pieces';
export { deserialize, serialize } from './save';
export { actions, result, status } from './status';
export { step, transition } from './transition';
export type * from './types';
export { toText, view } from './view';
