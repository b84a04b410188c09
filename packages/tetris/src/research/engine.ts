import type { Engine } from '@recreo/core';
import { actions, initialize, result, status, step, toText, transition, view } from './rules';
import { deserialize, FORMAT, serialize } from './save';
import type { Action, GameEvent, Options, State, View } from './types';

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
