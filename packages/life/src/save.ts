import { GameError, type Json } from '@recreo/core';
import {
  checkString,
  openSave,
  recordOf,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import { BASIC, familiesFor, type Families } from './families';
import { stateOf } from './initialize';
import { toPattern, unpackPattern } from './pattern';
import { highestState } from './tree/edit';
import type { State } from './types';

/** The game's name in saves and replays. */
export const id = 'life';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 2;

const FORMAT: SaveFormat = { game: id, version: 3, rulesVersion };

/** The rules of version 1. Version 2 adds the other families, and cells with states, and 3 a rule file. */
const FIRST_RULES = /^B\d*\/S\d*$/;

/** The state as JSON. Equal states give equal saves, however they were reached. */
export function serialize(state: State): Json {
  const { name, file } = state.universe.rule;
  const version = file ? 3 : FIRST_RULES.test(name) ? 1 : 2;
  // A canonical rule means the same in every version of the rules, so earlier releases open it too.
  return writeSave({ game: id, version, rulesVersion: 1 }, toPattern(state));
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  return restore(BASIC, data);
}

export function restore(known: Families, data: unknown): State {
  const checkFields = recordOf({ cells: checkString, rule: checkString, generation: checkString });
  return openSave(FORMAT, data, (fields) => {
    const saved = checkFields('state', fields);
    const families = familiesFor(known, fields, 'invalid-save');
    const world = families.parseWorld(saved.rule);
    const contents = unpackPattern(families.parseWorld, saved, 'invalid-save');
    if (highestState(contents.tree) < world.rule.states) return stateOf(families, world, contents);
    throw new GameError('invalid-save', `A cell has a state that ${world.rule.name} lacks.`);
  });
}
