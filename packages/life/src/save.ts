import type { Json } from '@recreo/core';
import { readSave, writeSave, type SaveFormat } from '@recreo/core/authoring';
import * as v from 'valibot';
import { id, rulesVersion } from './identity';
import { stateOf } from './initialize';
import { toPattern, unpackPattern } from './pattern';
import { parseWorld } from './rule';
import type { State } from './types';

const FORMAT: SaveFormat = { game: id, version: 1, rulesVersion };

/** The state as JSON, for `deserialize`. Equal states give equal saves, however they were reached. */
export function serialize(state: State): Json {
  return writeSave(FORMAT, toPattern(state));
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  const schema = v.object({ cells: v.string(), rule: v.string(), generation: v.string() });
  return readSave(FORMAT, data, schema, (saved) =>
    stateOf(parseWorld(saved.rule), unpackPattern(saved, 'invalid-save')),
  );
}
