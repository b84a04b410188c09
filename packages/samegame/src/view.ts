import { countTiles } from './board';
import { status } from './status';
import type { State, View } from './types';

/** What a player sees. */
export function view(state: State): View {
  const { board, score } = state;
  return { board, score, tiles: countTiles(board), status: status(state) };
}

/** The board's rows, joined by newlines. */
export function toText({ board }: State): string {
  return board.join('\n');
}
