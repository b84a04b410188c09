import type { Engine } from '@recreo/core';
import { checkAction, checkTickCount } from '@recreo/core/authoring';
import { initialize } from './initialize';
import { MAX_BALLS, rulesOf } from './rules';
import { deserialize, id, rulesVersion, serialize } from './save';
import { step, transition } from './transition';
import type { Action, GameEvent, Level, Options, State, View } from './types';
import { actions, result, status, toText, view } from './view';

/** Arkanoid behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<Options, State, Action, GameEvent, View> =
  /* @__PURE__ */ Object.freeze({
    id,
    rulesVersion,
    ticksPerSecond: 60,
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
  });

/** A ball at this speed makes about one hit a tick in the narrowest corridor. */
const ORDINARY_SPEED = 8.5;

/** Each hit copies the grid, so it takes longer past this many cells. */
const ORDINARY_CELLS = 500;

/** A brick of a kind can have the grid searched at every tick, which takes a unit for so many cells. */
const CELLS_A_UNIT = 84;

const hasKindsCache = /* @__PURE__ */ new WeakMap<readonly Level[], boolean>();

/** The most work that an action may take, in about microseconds. */
export function cost(state: State, action: Action): number {
  checkAction(action);
  if (action.type !== 'tick') return 1;
  const { columns, rows, topSpeed, capsules } = rulesOf(state);
  const balls = capsules ? MAX_BALLS : 1;
  const hits = Math.max(1, topSpeed / ORDINARY_SPEED);
  const copying = Math.max(1, (columns * rows) / ORDINARY_CELLS);
  const searching = state.levels && hasKinds(state.levels) ? (columns * rows) / CELLS_A_UNIT : 0;
  return checkTickCount(action) * Math.ceil(balls * hits * copying + searching);
}

function hasKinds(levels: readonly Level[]): boolean {
  const found =
    hasKindsCache.get(levels) ?? levels.some(({ bricks }) => bricks.some(({ kind }) => kind));
  hasKindsCache.set(levels, found);
  return found;
}
