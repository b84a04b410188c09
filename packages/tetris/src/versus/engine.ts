import type { Engine } from '@recreo/core';
import { ticksPerSecond } from '../identity';
import { upgrade } from '../kicks';
import { cost } from './cost';
import { id, rulesVersion } from './identity';
import { initialize } from './initialize';
import { deserialize, serialize } from './save';
import { actions, result, status } from './status';
import { step, transition } from './transition';
import type { MatchAction, MatchEvent, MatchOptions, MatchState, MatchView } from './types';
import { toText, view } from './view';

/** A match behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<MatchOptions, MatchState, MatchAction, MatchEvent, MatchView> =
  /* @__PURE__ */ Object.freeze({
    id,
    rulesVersion,
    ticksPerSecond,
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
    cost,
    upgrade,
  });
