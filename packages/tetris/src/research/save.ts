import type { Json } from '@recreo/core';
import { integerSchema, randomStateSchema, readSave, writeSave } from '@recreo/core/authoring';
import * as v from 'valibot';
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
  const unfilledRow = integerSchema(0, (1 << WIDTH) - 2);
  const schema = v.object({
    rows: v.pipe(v.array(unfilledRow), v.minLength(MIN_HEIGHT), v.maxLength(MAX_HEIGHT)),
    lines: integerSchema(),
    pieces: integerSchema(),
    piece: v.picklist(PIECES),
    random: randomStateSchema(),
  });
  return readSave(FORMAT, data, schema, (state) => state);
}
