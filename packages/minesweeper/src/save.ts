import type { Json } from '@recreo/core';
import {
  integerSchema,
  randomStateSchema,
  readSave,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import * as v from 'valibot';
import { id, rulesVersion } from './identity';
import { FIRST_CLICKS } from './initialize';
import { restore } from './restore';
import type { State } from './types';

const FORMAT: SaveFormat = { game: id, version: 1, rulesVersion };

/** The state as JSON, for `deserialize`. It holds the mines, so keep it from the player. */
export function serialize({ board, mines, firstClick, noGuess, layout, random }: State): Json {
  return writeSave(FORMAT, { board, mines, firstClick, noGuess, layout, random });
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  const schema = v.object({
    board: v.array(v.string()),
    mines: integerSchema(),
    firstClick: v.nullable(v.picklist(FIRST_CLICKS)),
    noGuess: v.boolean(),
    layout: v.nullable(v.array(v.string())),
    random: v.nullable(randomStateSchema()),
  });
  return readSave(FORMAT, data, schema, restore);
}
