import { GameError } from '@recreo/core';
import { forEachRun } from './tree/bands';
import type { Box, Point, State } from './types';

const MAX_LISTED = 2_000_000;

/** How many generations have passed, counting those of the pattern's file. */
export function generation(state: State): bigint {
  return state.generation;
}

/** How many cells are alive. */
export function population(state: State): bigint {
  return state.universe.population();
}

/** The smallest box around the live cells. With none, it is all zeros. */
export function bounds(state: State): Box {
  return state.universe.bounds();
}

/** The live cells in reading order, if there are at most two million. `render` takes any number. */
export function liveCells(state: State): Point<bigint>[] {
  const count = population(state);
  if (count > MAX_LISTED) {
    const message = `There are ${String(count)} live cells; at most ${MAX_LISTED} can be listed.`;
    throw new GameError('too-large', message);
  }
  const corner = bounds(state);
  const cells: Point<bigint>[] = [];
  forEachRun(state.universe.toTree(), corner, (left, top, length) => {
    const y = corner.y + BigInt(top);
    for (let i = 0; i < length; i++) cells.push({ x: corner.x + BigInt(left + i), y });
  });
  return cells;
}
