import type { Engine } from '@recreo/core';
import { cost } from './cost';
import { id, rulesVersion } from './identity';
import { initialize } from './initialize';
import { deserialize, serialize } from './save';
import { actions, result, status } from './status';
import { step, transition } from './transition';
import type { Action, GameEvent, Options, State, View } from './types';
import { upgrade } from './upgrade';
import { toText, view } from './view';

/** Life behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<Options, State, Action, GameEvent, View> = {
  id,
  rulesVersion,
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
};
