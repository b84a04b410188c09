import { COLUMNS, fits } from './board';
import type { Draft, Events } from './draft';
import { shapeOf } from './pieces';
import { RULE_SETS, type RuleSet } from './rules';
import type { ActivePiece, Board, Piece } from './types';

/** The column of a new piece's box: in the centre, or half a cell to the left of it. */
export const spawnColumn = (piece: Piece): number =>
  (COLUMNS - shapeOf({ piece, rotation: 0 }).size) >> 1;

/** A piece as it enters play, or `null` if it would overlap the stack. */
export function spawnPiece(rules: RuleSet, board: Board, piece: Piece): ActivePiece | null {
  const shape = shapeOf({ piece, rotation: 0 });
  const column = spawnColumn(piece);
  let row = rules.spawn === 'inside' ? 0 - shape.top : -1 - shape.bottom;
  if (!fits(board, shape, row, column)) return null;
  if (rules.spawn === 'above' && fits(board, shape, row + 1, column)) row++;
  const lowest = row + shape.bottom;
  return { piece, rotation: 0, row, column, fall: 0, rested: 0, restarts: 0, lowest, kick: null };
}

/** Puts `piece` in play, or ends the game if it has no room. */
export function spawn(game: Draft, piece: Piece, events: Events): void {
  game.active = spawnPiece(RULE_SETS[game.rules], game.board, piece);
  if (game.active === null) endGame(game, events);
}

export function endGame(game: Draft, events: Events): void {
  game.active = null;
  events?.push({ type: 'gameOver', status: 'lost' });
}
