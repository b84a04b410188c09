import { copyJson } from '@recreo/core/authoring';
import { countTiles } from './board';
import { status } from './status';
import type { State, View } from './types';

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
