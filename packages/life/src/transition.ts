import type { Transition } from '@recreo/core';
import {
  checkAction,
  checkInteger,
  isRecord,
  mistake,
  unknownAction,
} from '@recreo/core/authoring';
import { openPattern } from './files/pattern-file';
import { checkCount, checkWhole } from './geometry';
import { mostLeavesOn } from './grid/layout';
import { parseAnyWorld, type Rule } from './rule';
import { fitStates } from './tree/edit';
import { findBounds } from './tree/measure';
import type { Action, Cell, GameEvent, Point, State, Whole } from './types';
import type { Universe } from './universe';
import { forPlacing } from './upgrade';

/** The next state, or the same one if the action changes nothing. */
export function step(state: State, action: Action): State {
  checkAction(action);
  switch (action.type) {
    case 'tick':
      return tick(state, countOf(action));
    case 'set':
    case 'clear':
      return edit(state, state.universe.withCells(checkCells(action, state.universe.rule)));
    case 'place':
      return edit(state, place(state.universe, action.pattern, checkPoint(action)));
    default:
      throw unknownAction(action, ['tick', 'set', 'clear', 'place']);
  }
}

/** The next state, with one event if it differs. */
export function transition(state: State, action: Action): Transition<State, GameEvent> {
  const next = step(state, action);
  if (next === state) return { state, events: [] };
  const generation = String(next.generation);
  return {
    state: next,
    events: [action.type === 'tick' ? { type: 'ticked', generation } : { type: 'edited' }],
  };
}

/**
 * A long tick in pieces of some tens of milliseconds, for progress and for pausing. Each piece
 * yields the latest state, and the last is `count` generations on. On the plane, a hard leap can
 * take several pieces, which then yield the same generation.
 */
export function evolve(state: State, count: Whole | bigint): Generator<State, void> {
  return run(state, checkCount('count', count, 'invalid-argument'));
}

/**
 * The state of a generation that is worked out elsewhere, such as in a worker. It is a true state:
 * whatever reads its cells calls `resolve` for them, each time, so it holds none itself.
 *
 * @hidden Internal to Life's element.
 */
export function deferState(generation: bigint, resolve: () => State): State {
  return {
    generation,
    get universe() {
      return resolve().universe;
    },
  };
}

/** How many generations a `tick` action stands for. */
export function countOf({ count = 1 }: { readonly count?: unknown }): bigint {
  return checkCount('count', count, 'invalid-action');
}

function run({ generation, universe }: State, count: bigint): Generator<State, void> {
  checkCount('The generation', generation + count, 'invalid-action');
  return universe.evolve(generation, count);
}

function tick(state: State, count: bigint): State {
  for (const next of run(state, count)) state = next;
  return state;
}

function edit(state: State, universe: Universe): State {
  return universe === state.universe ? state : { generation: state.generation, universe };
}

function place(universe: Universe, pattern: unknown, corner: Point<bigint>): Universe {
  const { surface, rule } = universe;
  const contents = openPattern(
    parseAnyWorld,
    forPlacing(pattern),
    'invalid-action',
    mostLeavesOn(surface),
  );
  const tree = fitStates(contents.tree, rule.states);
  const { x, y } = findBounds(tree);
  return universe.withTree(tree, { x: corner.x - x, y: corner.y - y });
}

function checkCells(
  { type, cells }: { readonly type: 'set' | 'clear'; readonly cells: unknown },
  { states }: Rule,
): Required<Cell<bigint>>[] {
  if (!Array.isArray(cells)) throw mistake('invalid-action', 'cells', 'a list of { x, y }', cells);
  const stateOf = ({ state = 1 }: Cell) =>
    states === 2 ? 1 : checkInteger('state', state, 1, states - 1, 'invalid-action');
  return Array.from(cells, (cell: Cell) => {
    const { x, y } = checkPoint(cell);
    return { x, y, state: type === 'set' ? stateOf(cell) : 0 };
  });
}

function checkPoint(point: unknown): Point<bigint> {
  if (!isRecord(point)) throw mistake('invalid-action', 'A cell', '{ x, y }', point);
  return {
    x: checkWhole('x', point.x, 'invalid-action'),
    y: checkWhole('y', point.y, 'invalid-action'),
  };
}
