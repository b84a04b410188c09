import type { Engine } from '@recreo/core';
import { areaOf, widthOf } from './board';
import { checkStart, initialize, prepare } from './initialize';
import { noGuessBudget } from './no-guess';
import { TICKS_PER_SECOND } from './rules';
import { deserialize, id, rulesVersion, serialize } from './save';
import { isFirstReveal, step, transition } from './transition';
import type { Action, GameEvent, Options, State, View } from './types';
import { actions, result, status, toText, view } from './view';

/** Minesweeper behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<Options, State, Action, GameEvent, View> =
  /* @__PURE__ */ Object.freeze({
    id,
    rulesVersion,
    stopwatchRate: TICKS_PER_SECOND,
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
    initialCost,
  });

/** A move copies the list of rows and one row: this much of that is about one unit of work. */
const COPIES_A_UNIT = 500;
/** This many steps of a no-guess deal are about one unit. */
const DEDUCTIONS_A_UNIT = 4;

/**
 * About how many microseconds an action takes, which grows with the cells that it opens. Only
 * playing it tells how far a flood goes, so the answer gives away hidden cells: it is for the host.
 */
export function cost(state: State, action: Action): number {
  const { board } = state;
  const area = areaOf(board);
  if (isFirstReveal(state, action)) {
    return area + (state.noGuess ? Math.ceil(noGuessBudget(area) / DEDUCTIONS_A_UNIT) : 0);
  }
  if (action.type === 'tick') return 1;
  const copying = Math.ceil((board.length + widthOf(board)) / COPIES_A_UNIT);
  if (action.type === 'flag') return copying;
  const next = step(state, action);
  const redrawn = next.status === state.status ? next.revealed - state.revealed : area;
  return copying + redrawn;
}

/** The `cost` of the reveal at `start`, which `initialize` makes. */
export function initialCost(options: Options): number {
  const state = prepare(options);
  return options.start === undefined ? 0 : cost(state, checkStart(options.start, state));
}
