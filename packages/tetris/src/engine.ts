import type { Engine } from '@recreo/core';
import { initialize } from './initialize';
import { kicksFor, upgrade } from './kicks';
import { resolveRules } from './rules';
import { deserialize, id, rulesVersion, serialize } from './save';
import { step, transition } from './transition';
import type { Action, GameEvent, Options, RuleSet, State, View } from './types';
import { actions, result, status, toText, view } from './view';

/** How many `tick` actions make a second. */
export const ticksPerSecond = 60;

/** Tetris behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<Options, State, Action, GameEvent, View> =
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

/** `engine` itself, typed for a variant's own pieces: `engineFor<keyof typeof pieces>()`. */
export function engineFor<Letter extends string>(): Engine<
  Options<Letter>,
  State<Letter>,
  Action,
  GameEvent<Letter>,
  View<Letter>
>;
export function engineFor(): Engine<
  Options<string>,
  State<string>,
  Action,
  GameEvent<string>,
  View<string>
> {
  return engine;
}

/** A lock takes a unit longer for each time that the field holds this many cells. */
const CELLS_A_UNIT = 600;

/** A rule set that can lock a piece in fewer ticks than this has each tick charged as a lock. */
const QUICK_LOCK = 4;

/** The cost of a piece grows with its cells, by a unit for each so many. */
const PIECE_CELLS_A_UNIT = 5;

/** A turn costs as much again for each so many kicks that it may try. */
const KICKS_A_UNIT = 16;

const TURNS = { rotateCw: 1, rotateCcw: -1, rotate180: 2 } as const;

/** The most work that an action can take, in units of about a microsecond. */
export function cost(state: State<string>, action: Action): number {
  const rules = resolveRules(state);
  const move = Math.ceil(rules.mostCells / PIECE_CELLS_A_UNIT);
  const lock = 2 * move + Math.floor((rules.rows * rules.columns) / CELLS_A_UNIT);
  if (action.type === 'tick') {
    // A malformed count costs little, since `step` refuses it at once.
    const count = typeof action.count === 'number' && action.count > 1 ? action.count : 1;
    return count * (locksQuickly(rules) ? lock : move);
  }
  const { type } = action;
  const once = type === 'hardDrop' || type === 'garbage' || rules.restarts === 0 ? lock : move;
  if (!state.active || (type !== 'rotateCw' && type !== 'rotateCcw' && type !== 'rotate180')) {
    return once;
  }
  const kicks = kicksFor(rules, state.active, TURNS[type]).length;
  return once * Math.max(1, Math.ceil(kicks / KICKS_A_UNIT));
}

function locksQuickly({ gravity, gravityLocks, lockDelay, restarts }: RuleSet): boolean {
  if (restarts === 0 || (lockDelay ?? Infinity) < QUICK_LOCK) return true;
  return gravityLocks && gravity !== null && gravity.at(-1)! < 1;
}
