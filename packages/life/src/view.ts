import type { Result } from '@recreo/core';
import { ORIGIN } from './geometry';
import type { Layout } from './grid/layout';
import { bounds, population } from './queries';
import { render } from './render';
import { isBounded } from './surface';
import type { Action, State, View } from './types';

const TEXT_COLUMNS = 128;
const TEXT_ROWS = 64;

/** Always `playing`: Life has no end. */
export const status: (state: State) => 'playing' = () => 'playing';

/** The score is the population, as near as a number gets. */
export function result(state: State): Result {
  return { score: Number(population(state)) };
}

/** One tick. */
export const actions: (state: State) => Action[] = () => [{ type: 'tick' }];

/** A summary of the universe, as JSON. */
export function view(state: State): View {
  const { rule, surface } = state.universe;
  const { x, y, width, height } = bounds(state);
  return {
    rule: rule.name,
    grid: surface ? gridOf(surface) : null,
    generation: String(state.generation),
    ...(state.universe.phaseAt?.(state.generation, ORIGIN) === 1 && { inverted: true }),
    population: String(population(state)),
    bounds: { x: String(x), y: String(y), width: String(width), height: String(height) },
  };
}

/**
 * Rows of `O` and `.`, with `o` for the dying cells of a Generations rule: a whole grid if it fits
 * in 128 × 64 cells, or else the box around the live cells, cropped to that size from its top left.
 */
export function toText(state: State): string {
  const { surface } = state.universe;
  const isSmall =
    isBounded(surface) && surface.width <= TEXT_COLUMNS && surface.height <= TEXT_ROWS;
  const box = isSmall ? surface : bounds(state);
  const width = Math.min(Number(box.width), TEXT_COLUMNS);
  const height = Math.min(Number(box.height), TEXT_ROWS);
  const { pixels } = render(state, { x: box.x, y: box.y, width, height });
  const row = (y: number) =>
    Array.from(
      pixels.subarray(y * width, (y + 1) * width),
      (cell) => '.Oo'[Math.min(cell, 2)],
    ).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}

const gridOf = ({ x, y, width, height, wrap, seams }: Layout) => ({
  x,
  y,
  width,
  height,
  wrap,
  ...(seams && { seams: seams.name }),
});
