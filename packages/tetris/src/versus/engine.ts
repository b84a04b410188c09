import type { Engine } from '@recreo/core';
import { cost as gameCost, ticksPerSecond } from '../engine';
import { upgrade } from '../kicks';
import { rulesVersion } from '../save';
import { initialize } from './match';
import { deserialize, id, serialize } from './save';
import { eventsFor, resignation, seatCount, seatOf, viewFor, withLatency } from './seats';
import { step, transition } from './transition';
import type { MatchAction, MatchEvent, MatchOptions, MatchState, MatchView } from './types';
import { actions, result, status, toText, view } from './view';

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
    seatCount,
    seatOf,
    viewFor,
    eventsFor,
    resignation,
    withLatency,
  });

/** `engine` itself, typed for a variant's own pieces: `engineFor<keyof typeof pieces>()`. */
export function engineFor<Letter extends string>(): Engine<
  MatchOptions,
  MatchState<Letter>,
  MatchAction,
  MatchEvent<Letter>,
  MatchView<Letter>
>;
export function engineFor(): Engine<
  MatchOptions,
  MatchState<string>,
  MatchAction,
  MatchEvent<string>,
  MatchView<string>
> {
  return engine;
}

/** A match always builds its games' events, and copies more than they do. */
const OVERHEAD = 2;

/** A lock copies the list of waiting attacks, which grows for as long as a player stays idle. */
const ATTACKS_A_UNIT = 50;

/** The most work that an action can take, in units of about a microsecond. */
export function cost(
  { players: [first, second] }: MatchState<string>,
  action: MatchAction,
): number {
  const { game } = 'player' in action && action.player === 1 ? second : first;
  if (action.type === 'resign') return OVERHEAD;
  const waiting = first.incoming.length + second.incoming.length;
  return OVERHEAD * gameCost(game, action) + Math.floor(waiting / ATTACKS_A_UNIT);
}
