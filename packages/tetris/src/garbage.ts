import { BUFFER_ROWS, dropDistance } from './board';
import type { Draft, Events } from './draft';
import type { RuleSet } from './rules';
import { endGame } from './spawn';

/** The most rows that one `garbage` action adds: enough to end a game on any field. */
export const MAX_GARBAGE = 100;

/** Lifts the stack of a game in play on rows that are full but for the column `hole`. */
export function addGarbage(
  rules: RuleSet,
  game: Draft,
  rows: number,
  hole: number,
  events: Events,
): void {
  const row = `${'#'.repeat(hole)}.`.padEnd(rules.columns, '#');
  game.board = game.board.concat(Array<string>(rows).fill(row));
  events?.push({ type: 'garbageAdded', rows, hole });
  if (game.board.length > rules.rows + BUFFER_ROWS) return endGame(rules, game, events);

  // The piece rises with the stack and sinks back as far as it can, so no cell passes through it.
  const active = game.active!;
  const sinks = dropDistance(rules, game.board, { ...active, row: active.row - rows }, rows);
  game.active = {
    ...active,
    row: active.row - rows + sinks,
    lowest: active.lowest - rows + sinks,
    kick: sinks === 0 ? active.kick : null,
  };
}
