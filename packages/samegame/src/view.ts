import type { Result } from '@recreo/core';
import { copyJson } from '@recreo/core/authoring';
import { countTiles, isEmpty, positionOf, widthOf } from './board';
import { forEachBlock } from './flood';
import { MIN_BLOCK_SIZE } from './rules';
import type { Action, State, View } from './types';

/** Won if the board is empty, lost if tiles remain and no two of a colour touch. */
export function status({ board, finished }: State): 'playing' | 'won' | 'lost' {
  if (isEmpty(board)) return 'won';
  return finished || board.length * widthOf(board) === 1 ? 'lost' : 'playing';
}

/** The score. */
export function result({ score }: State): Result {
  return { score };
}

/** One `remove` for each block of two or more, at its first cell in reading order. */
export function actions({ board }: State): Action[] {
  const found: Action[] = [];
  forEachBlock(board, (first, size) => {
    if (size >= MIN_BLOCK_SIZE)
      found.push({ type: 'remove', ...positionOf(first, widthOf(board)) });
  });
  return found;
}

/** What a player sees. */
export function view(state: State): View {
  const { board, score, variant } = state;
  const seen = { board: [...board], score, tiles: countTiles(board), status: status(state) };
  return variant ? { ...seen, variant: copyJson(variant) } : seen;
}

/** The board's rows, joined by newlines. */
export function toText({ board }: State): string {
  return board.join('\n');
}
