import { fitsAt, type Field } from './board';
import type { Draft, Events } from './draft';
import { shapeOf } from './pieces';
import { outcome } from './rules';
import type { ActivePiece, Board, Piece, RuleSet } from './types';

/** The column of a new piece's box: in the centre, or half a cell to the left of it. */
export const spawnColumn = ({ columns }: Field, piece: Piece): number =>
  (columns - shapeOf({ piece, rotation: 0 }).size) >> 1;

/** A piece as it enters play, or `null` if it would overlap the stack. */
export function spawnPiece(rules: RuleSet, board: Board, piece: Piece): ActivePiece | null {
  const shape = shapeOf({ piece, rotation: 0 });
  const column = spawnColumn(rules, piece);
  const above = rules.spawn === 'above';
  let row = above ? -1 - shape.bottom : 0 - shape.top;
  if (!fitsAt(rules, board, shape, row, column)) return null;
  if (above && fitsAt(rules, board, shape, row + 1, column)) row++;
  const lowest = row + shape.bottom;
  return { piece, rotation: 0, row, column, fall: 0, rested: 0, restarts: 0, lowest, kick: null };
}

/** Puts `piece` in play, or ends the game if it has no room. */
export function spawn(rules: RuleSet, game: Draft, piece: Piece, events: Events): void {
  game.active = spawnPiece(rules, game.board, piece);
  if (game.active === null) endGame(rules, game, events);
}

export function endGame(rules: RuleSet, game: Draft, events: Events): void {
  game.active = null;
  events?.push({ type: 'gameOver', status: outcome(rules, game) });
}
