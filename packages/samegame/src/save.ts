import type { Json } from '@recreo/core';
import {
  checkInteger,
  checkNumber,
  checkPresent,
  openSave,
  recordOf,
  unchecked,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import { checkBoard } from './board';
import { minScore, stateOf } from './initialize';
import { checkVariant } from './rules';
import type { State } from './types';

/** The game's name in saves and replays. */
export const id = 'samegame';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 1;

/** Version 2 has a variant. A game without one is still written as version 1. */
const FORMAT: SaveFormat = { game: id, version: 2, rulesVersion };

/** The state as JSON, for `deserialize`. */
export function serialize({ board, score, variant }: State): Json {
  if (variant) return writeSave(FORMAT, { board, score, variant });
  return writeSave({ ...FORMAT, version: 1 }, { board, score });
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  const checkFields = recordOf({ board: checkPresent, score: checkNumber, variant: unchecked });
  return openSave(FORMAT, data, (fields) => {
    const saved = checkFields('state', fields);
    const variant = checkVariant(saved.variant);
    const score = checkInteger('score', saved.score, minScore(variant), Number.MAX_SAFE_INTEGER);
    return stateOf(checkBoard(saved.board), score, variant);
  });
}
