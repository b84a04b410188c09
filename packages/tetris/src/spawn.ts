import { fitsAt, type Field } from './board';
import type { Draft, Events } from './draft';
import { endGame } from './ending';
import { shapeOf, type Shape } from './pieces';
import type { GameRules } from './rules';
import type { ActivePiece, Board } from './types';

/** The column of a new piece's box, which puts its cells in the centre or half a cell to the left. */
export const spawnColumn = ({ columns }: Field, { left, right }: Shape): number =>
  (columns - 1 - left - right) >> 1;

/** A piece as it enters play, or `null` if it would overlap the stack. */
export function spawnPiece(
  rules: GameRules,
  board: Board,
  piece: string,
): ActivePiece<string> | null {
  const shape = shapeOf(rules, { piece, rotation: 0 });
  const column = spawnColumn(rules, shape);
  const above = rules.spawn === 'above';
  let row = above ? -1 - shape.bottom : 0 - shape.top;
  if (!fitsAt(rules, board, shape, row, column)) return null;
  if (above && fitsAt(rules, board, shape, row + 1, column)) row++;
  const lowest = row + shape.bottom;
  return { piece, rotation: 0, row, column, fall: 0, rested: 0, restarts: 0, lowest, kick: null };
}

/** Puts `piece` in play, or ends the game if it has no room. */
export function spawn(rules: GameRules, game: Draft, piece: string, events: Events): void {
  game.active = spawnPiece(rules, game.board, piece);
  if (game.active === null) endGame(rules, game, events);
}
