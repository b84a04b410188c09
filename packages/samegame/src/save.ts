import type { Json } from '@recreo/core';
import { integerSchema, readSave, writeSave, type SaveFormat } from '@recreo/core/authoring';
import * as v from 'valibot';
import { checkBoard } from './board';
import { id, rulesVersion } from './identity';
import { stateOf } from './initialize';
import type { State } from './types';

const FORMAT: SaveFormat = { game: id, version: 1, rulesVersion };

/** The state as JSON, for `deserialize`. */
export function serialize({ board, score }: State): Json {
  return writeSave(FORMAT, { board, score });
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  const schema = v.object({ board: v.array(v.string()), score: integerSchema() });
  return readSave(FORMAT, data, schema, ({ board, score }) => stateOf(checkBoard(board), score));
}
