import type { Json } from '@recreo/core';
import {
  checkBoolean,
  checkCount,
  checkPresent,
  checkRandomState,
  checkString,
  listOf,
  oneOf,
  openSave,
  orNull,
  recordOf,
  unchecked,
  writeSave,
  type SaveFormat,
} from '@recreo/core/authoring';
import { MAX_SIDE } from './board';
import { FIRST_CLICKS } from './initialize';
import { restore } from './restore';
import type { State } from './types';

/** The game's name in saves and replays. */
export const id = 'minesweeper';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 1;

const FORMAT: SaveFormat = { game: id, version: 2, rulesVersion };

/** The state as JSON, for `deserialize`. It holds the mines, so keep it from the player. */
export function serialize(state: State): Json {
  const { board, mines, firstClick, noGuess, layout, random, gaps, variant, ticks } = state;
  const classic = { board, mines, firstClick, noGuess, layout, random };
  // Only a variant or a shape needs version 2, which a reader of version 1 refuses rather than misplays.
  if (!variant && !gaps) return writeSave({ ...FORMAT, version: 1 }, classic);
  const varied = { ...(variant && { variant }), ...(ticks !== undefined && { ticks }) };
  return writeSave(FORMAT, { ...classic, ...varied });
}

/** Checks a save and gives its state. */
export function deserialize(data: unknown): State {
  const checkRows = listOf(checkString, 1, MAX_SIDE);
  const classic = {
    board: checkRows,
    mines: checkCount,
    firstClick: orNull(oneOf(FIRST_CLICKS)),
    noGuess: checkBoolean,
    layout: orNull(checkRows),
    random: orNull(checkRandomState),
  };
  const varied = { ...classic, variant: unchecked, ticks: unchecked };
  return openSave(FORMAT, data, (fields, version) => {
    const state = restore((version === 1 ? recordOf(classic) : recordOf(varied))('state', fields));
    if (version > 1 && !state.gaps) checkPresent('state.variant', state.variant);
    return state;
  });
}
