import type { Transition } from '@recreo/core';
import { checkAction, checkPosition, unknownAction } from '@recreo/core/authoring';
import { checkBlock, toPositions } from './blocks';
import { hasBlock, isEmpty, widthOf } from './board';
import { collapse, tileMoves } from './collapse';
import { flood, floodLargest, freshMarks } from './flood';
import { MIN_BLOCK_SIZE, rulesOf } from './rules';
import { deductionFor, pointsFor } from './scoring';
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
  if (next.finished) events.push(gameOver(next));
  return { state: next, events };
}

function gameOver(state: State): GameEvent {
  const status = isEmpty(state.board) ? 'won' : 'lost';
  const deduction = deductionFor(state.board, rulesOf(state));
  return { type: 'gameOver', status, ...(deduction > 0 && { deduction }) };
}

/** The cells that `action` points at, which may be too few to remove. */
export function target({ board }: State, action: Action): readonly number[] {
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
  const finished = !hasBlock(board);
  const rules = rulesOf(state);
  const earned = pointsFor(block.length, isEmpty(board), rules);
  const score = state.score + earned - (finished ? deductionFor(board, rules) : 0);
  const { variant } = state;
  return variant ? { board, score, finished, variant } : { board, score, finished };
}
