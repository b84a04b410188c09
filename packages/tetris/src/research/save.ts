import type { Json } from '@recreo/core';
import {
  checkCount,
  checkRandomState,
  integerIn,
  listOf,
  oneOf,
  openSave,
  recordOf,
  writeSave,
} from '@recreo/core/authoring';
import { PIECES } from '../pieces';
import { MAX_HEIGHT, MIN_HEIGHT } from '../solver/research/game';
import { WIDTH } from '../solver/research/moves';
import type { State } from './types';

export const FORMAT = { game: 'tetris-research', version: 1, rulesVersion: 1 };

/** The game as JSON. It holds the pieces to come. */
export function serialize(state: State): Json {
  return writeSave(FORMAT, state);
}

/** Checks a save and gives its game. */
export function deserialize(data: unknown): State {
  const unfilledRow = integerIn(0, (1 << WIDTH) - 2);
  const checkFields = recordOf({
    rows: listOf(unfilledRow, MIN_HEIGHT, MAX_HEIGHT),
    lines: checkCount,
    pieces: checkCount,
    piece: oneOf(PIECES),
    random: checkRandomState,
  });
  return openSave(FORMAT, data, (fields) => checkFields('state', fields));
}
