import type { Engine } from '@recreo/core';
import { checkAction, checkTickCount } from '@recreo/core/authoring';
import { mostBalls } from './effects';
import { initialize } from './initialize';
import { MAX_BALL_FACTOR } from './power-ups';
import { rulesOf } from './rules';
import { deserialize, id, rulesVersion, serialize } from './save';
import { step, transition } from './transition';
import type { Action, Brick, CapsuleKind, GameEvent, Options, RuleSet, State, View } from './types';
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

/** `engine` itself, typed for a variant's own power-ups: `engineFor<keyof typeof powerUps>()`. */
export function engineFor<Name extends string>(): Engine<
  Options<CapsuleKind | Name>,
  State<CapsuleKind | Name>,
  Action,
  GameEvent<CapsuleKind | Name>,
  View<CapsuleKind | Name>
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

/** A ball at this speed makes about one hit a tick in the narrowest corridor. */
const ORDINARY_SPEED = 8.5;

/** Each hit copies the grid, so it takes longer past this many cells. */
const ORDINARY_CELLS = 500;

/** A brick of a kind can have the grid searched at every tick, which takes a unit for so many cells. */
const CELLS_A_UNIT = 84;

/** A tick moves so many capsules in a unit. */
const CAPSULES_A_UNIT = 16;

/** A power-up that acts looks at the others in force, and takes a unit for so many. */
const POWER_UPS_A_UNIT = 4;

/** In a tick, a brick's power-up may act for each so many cells. */
const CELLS_AN_ACT = 64;

/** By the levels or, for the built-in ones, by the rules. Neither changes in a game. */
const tickCosts = /* @__PURE__ */ new WeakMap<object, readonly [RuleSet, number]>();

/** The most work that an action may take, in about microseconds. */
export function cost(state: State<string>, action: Action): number {
  checkAction(action);
  if (action.type !== 'tick') return 1;
  const rules = rulesOf(state);
  const key = state.levels ?? rules;
  if (tickCosts.get(key)?.[0] !== rules) tickCosts.set(key, [rules, tickCost(state)]);
  return checkTickCount(action) * tickCosts.get(key)![1];
}

function tickCost(state: State<string>): number {
  const { columns, rows, topSpeed, capsules, maxCapsules, powerUps } = rulesOf(state);
  const anyBrickHas = (field: keyof Brick<string>) =>
    state.levels?.some(({ bricks }) => bricks.some((brick) => brick[field]));
  const all = Object.values(powerUps).map(({ effects }) => effects);
  const actsAtOnce = anyBrickHas('powerUp');

  const balls = capsules || actsAtOnce ? mostBalls(state) : 1;
  const factor = all.some(({ ballSpeed = 1 }) => ballSpeed > 1) ? MAX_BALL_FACTOR : 1;
  const hits = Math.max(1, (topSpeed * factor) / ORDINARY_SPEED);
  const copying = Math.max(1, (columns * rows) / ORDINARY_CELLS);
  const searches =
    anyBrickHas('kind') || all.some(({ through, explosive }) => through || explosive);
  const searching = searches ? (columns * rows) / CELLS_A_UNIT : 0;
  const falling = Math.floor(maxCapsules / CAPSULES_A_UNIT);
  // An explosion may let a whole row of bricks act in one tick. Capsules come more slowly.
  const acts = actsAtOnce ? (columns * rows) / CELLS_AN_ACT : state.active ? 1 : 0;
  const acting = (acts * all.length) / POWER_UPS_A_UNIT;
  return Math.ceil(balls * hits * copying + searching + falling + acting);
}
