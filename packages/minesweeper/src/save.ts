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

const FORMAT: SaveFormat = { game: id, version: 2, rulesVersion };

/** The state as JSON, for `deserialize`. It holds the mines, so keep it from the player. */
export function serialize(state: State): Json {
  const { board, mines, firstClick, noGuess, layout, random, variant, ticks } = state;
  const classic = { board, mines, firstClick, noGuess, layout, random };
  // Only a variant needs version 2, which a reader of version 1 refuses rather than misplays.
  if (!variant) return writeSave({ ...FORMAT, version: 1 }, classic);
  return writeSave(FORMAT, { ...classic, variant, ...(ticks !== undefined && { ticks }) });
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  const classic = v.object({
    board: v.array(v.string()),
    mines: integerSchema(),
    firstClick: v.nullable(v.picklist(FIRST_CLICKS)),
    noGuess: v.boolean(),
    layout: v.nullable(v.array(v.string())),
    random: v.nullable(randomStateSchema()),
  });
  const varied = v.object({
    ...classic.entries,
    variant: v.unknown(),
    ticks: v.optional(v.unknown()),
  });
  const schemaOf = (version: number) => (version === 1 ? classic : varied);
  return readSave<typeof classic | typeof varied, State>(FORMAT, data, schemaOf, restore);
}
