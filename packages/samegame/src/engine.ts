import type { Engine } from '@recreo/core';
import { lowestPairRow, widthOf } from './board';
import { spanOf } from './collapse';
import { initialize } from './initialize';
import { MIN_BLOCK_SIZE, rulesOf } from './rules';
import { deserialize, id, rulesVersion, serialize } from './save';
import { step, target, transition } from './transition';
import type { Action, GameEvent, Options, State, View } from './types';
import { actions, result, status, toText, view } from './view';

/** SameGame behind the common contract, for sessions, replays and other generic code. */
export const engine: Engine<Options, State, Action, GameEvent, View> =
  /* @__PURE__ */ Object.freeze({
    id,
    rulesVersion,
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

// The work of a move, in units of about a microsecond. Most moves touch little of a large board, so
// each part of a move is charged for the cells that it visits, at the slowest rate measured.

/** The cells that take one unit to flood, to look at one by one, and to copy in whole rows. */
const FLOODED = 40;
const VISITED = 80;
const COPIED = 8000;

/** The rows that take one unit to rebuild as tiles fall through them. */
const REBUILT = 8;

/**
 * A game on a board this small is over in milliseconds, so a move costs at most a unit for each 64
 * cells. A server can work out a whole game's budget from that.
 */
const SMALL_BOARD = 1024;

/** The work that `removeLargest` takes. */
export function cost(state: State): number;
/** The work that `action` takes. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- the first suits `states.map(cost)`
export function cost(state: State, action?: Action): number;
export function cost(state: State, action?: Action): number {
  const cells = state.board.length * widthOf(state.board);
  return Math.min(workOf(state, action), cells <= SMALL_BOARD ? Math.ceil(cells / 64) : Infinity);
}

function workOf(state: State, action: Action | undefined): number {
  const { board } = state;
  const width = widthOf(board);
  const cells = board.length * width;
  const work = (flooded: number, visited: number) =>
    Math.ceil(flooded / FLOODED + visited / VISITED + cells / COPIED + board.length / REBUILT);
  // The deduction counts the tiles that are left.
  const scans = rulesOf(state).deduction ? 2 : 1;
  if (action?.type !== 'remove') return work(cells, scans * cells);

  const block = target(state, action);
  if (block.length < MIN_BLOCK_SIZE) return Math.ceil(cells / COPIED);
  const { left, right } = spanOf(block, width);
  // A move ends by looking for a pair from the floor up, and one clear of the block stays a pair.
  const rowsScanned = board.length - Math.max(lowestPairRow(board, left - 1, right), 0);
  return work(2 * block.length, board.length * (right - left + 1) + scans * rowsScanned * width);
}
