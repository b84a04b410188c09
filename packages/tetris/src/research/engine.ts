import type { Engine, Json } from '@recreo/core';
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
import { WIDTH } from './drops';
import {
  actions,
  initialize,
  MAX_HEIGHT,
  MIN_HEIGHT,
  result,
  status,
  step,
  toText,
  transition,
  view,
} from './rules';
import type { Action, GameEvent, Options, State, View } from './types';

const FORMAT = { game: 'tetris-research', version: 1, rulesVersion: 1 };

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

/** The research game behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<Options, State, Action, GameEvent, View> =
  /* @__PURE__ */ Object.freeze({
    id: FORMAT.game,
    rulesVersion: FORMAT.rulesVersion,
    initialize,
    transition,
    step,
    actions,
    status,
    result,
    view,
    toText,
    serialize,
    deserialize,
    // A drop on the tallest board takes about two microseconds.
    cost: () => 2,
  });
