import type { Transition } from '@recreo/core';
import { checkAction, checkPosition, unknownAction } from '@recreo/core/authoring';
import { checkBlock, toPositions } from './blocks';
import { hasBlock, isEmpty, widthOf } from './board';
import { collapse, tileMoves } from './collapse';
import { flood, floodLargest, freshMarks } from './flood';
import { MIN_BLOCK_SIZE, pointsFor } from './scoring';
import type { Action, Block, GameEvent, State } from './types';

/** The state after removing `block`, which must be a whole block. Sizes 0 and 1 have no effect. */
export function removeBlock(block: Block, state: State): State {
  return remove(state, checkBlock(block, state.board));
}

/** The next state, or the same one if there is nothing to remove there. */
export function step(state: State, action: Action): State {
  return remove(state, target(state, action));
}

/** The next state, with the tiles that went and where the others moved. */
export function transition(state: State, action: Action): Transition<State, GameEvent> {
  const block = target(state, action);
  const next = remove(state, block);
  if (next === state) return { state, events: [] };

  const { board } = state;
  const tiles = toPositions(block, board);
  const color = board[tiles[0]!.row]!.charAt(tiles[0]!.column);
  const events: GameEvent[] = [{ type: 'removed', color, tiles, points: next.score - state.score }];
  const moves = tileMoves(board, block);
  if (moves.length > 0) events.push({ type: 'moved', moves });
  if (next.finished)
    events.push({ type: 'gameOver', status: isEmpty(next.board) ? 'won' : 'lost' });
  return { state: next, events };
}

/** A move may visit every cell, and this many take about as long as one unit of work. */
const CELLS_A_UNIT = 64;

/** The work that a move takes, which grows with the board. */
export function cost({ board }: State): number {
  return Math.ceil((board.length * widthOf(board)) / CELLS_A_UNIT);
}

function target({ board }: State, action: Action): readonly number[] {
  checkAction(action);
  switch (action.type) {
    case 'remove':
      checkPosition(action, board.length, widthOf(board), 'invalid-action');
      return flood(board, action.row * widthOf(board) + action.column, freshMarks(board));
    case 'removeLargest':
      return floodLargest(board);
    default:
      throw unknownAction(action, ['remove', 'removeLargest']);
  }
}

function remove(state: State, block: readonly number[]): State {
  if (block.length < MIN_BLOCK_SIZE) return state;
  const board = collapse(state.board, block);
  const score = state.score + pointsFor(block.length, isEmpty(board));
  return { board, score, finished: !hasBlock(board) };
}
