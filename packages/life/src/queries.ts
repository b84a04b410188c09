import { GameError } from '@recreo/core';
import { forEachRun } from './tree/bands';
import type { Box, Cell, State } from './types';

const MAX_LISTED = 2_000_000;

/** How many generations have passed, counting those of the pattern's file. */
export function generation(state: State): bigint {
  return state.generation;
}

/** How many cells are not dead: under a Generations rule, the dying count too. */
export function population(state: State): bigint {
  return state.universe.population();
}

/** The smallest box around the live cells. With none, it is all zeros. */
export function bounds(state: State): Box {
  return state.universe.bounds();
}

/**
 * The cells that `population` counts, in reading order, with their states if there are more than two.
 * There may be at most two million; `render` takes any number.
 */
export function liveCells(state: State): Cell<bigint>[] {
  const count = population(state);
  if (count > MAX_LISTED) {
    const message = `There are ${String(count)} live cells; at most ${MAX_LISTED} can be listed.`;
    throw new GameError('too-large', message);
  }
  const hasStates = state.universe.rule.states > 2;
  const corner = bounds(state);
  const cells: Cell<bigint>[] = [];
  forEachRun(state.universe.toTree(), corner, (left, top, length, cellState) => {
    const y = corner.y + BigInt(top);
    for (let i = 0; i < length; i++) {
      const x = corner.x + BigInt(left + i);
      cells.push(hasStates ? { x, y, state: cellState } : { x, y });
    }
  });
  return cells;
}

/** How many states a cell can be in, the dead one included: 2 under Life and its like. */
export function stateCount(state: State): number {
  return state.universe.rule.states;
}

/** The colour of each state as `#rrggbb`, the dead one first, under a rule table. Other rules have none. */
export function stateColors(state: State): string[] | undefined {
  return state.universe.rule.colors?.slice();
}
