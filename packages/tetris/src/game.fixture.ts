// A shorthand for tests. Cells are [x, y] from the bottom left, as the Tetris community writes them.
import { expect } from 'vitest';
import { initialize, pieceCells, step, transition, view } from './index';

const MOVES = {
  '<': 'left',
  '>': 'right',
  v: 'softDrop',
  '!': 'hardDrop',
  c: 'rotateCw',
  a: 'rotateCcw',
  f: 'rotate180',
  h: 'hold',
};

export const classic = (options = {}) => initialize({ seed: 1, ...options });
export const guideline = (options = {}) => initialize({ seed: 1, rules: 'guideline', ...options });
export const varied = (variant, options = {}) => guideline({ variant, ...options });

/** Plays keys such as `c<<!`: see `MOVES`. Spaces are for the eye. */
export function play(state, keys) {
  return [...keys.replaceAll(' ', '')].reduce((now, key) => step(now, { type: MOVES[key] }), state);
}

export const eventsOf = (state, key) => transition(state, { type: MOVES[key] }).events;

/** The event of this type that a hard drop would give. */
export const eventOf = (state, type) => eventsOf(state, '!').find((event) => event.type === type);

export const withCode = (code) => expect.objectContaining({ name: 'GameError', code });

export const wait = (state, count) => step(state, { type: 'tick', count });

/** Soft drops until the piece rests. */
export const land = (state) => play(state, 'v'.repeat(dropOf(state)));

export const dropOf = (state) => view(state).ghost[0].row - view(state).active.cells[0].row;

/** The points for locking the piece where it would land, without those for the drop. */
export const lockPoints = (state) => eventOf(state, 'locked').points;

const inOrder = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

export const toXY = (cells) => inOrder(cells.map(({ row, column }) => [column, 19 - row]));

/** The active piece's cells, by x and then y. */
export const activeCells = (state) => toXY(view(state).active.cells);

/** The state with its active piece in this rotation, and its first cell by x and then y at [x, y]. */
export function posed(state, rotation, [x, y]) {
  const [[left, low]] = toXY(pieceCells(state.active.piece, rotation, state));
  const row = low - y;
  const column = x - left;
  const lowest = row + pieceCells(state.active.piece, rotation, state).at(-1).row;
  return { ...state, active: { ...state.active, rotation, row, column, lowest } };
}

/** How many ticks pass before the next lock. */
export function ticksToLock(state) {
  let ticks = 0;
  for (let now = state; now.board === state.board; now = wait(now, 1)) ticks++;
  return ticks;
}
