import { checkInteger } from '@recreo/core/authoring';
import { BUFFER_ROWS, dropDistance } from './board';
import { draftOf, type Events } from './draft';
import { endGame, isOver } from './ending';
import { descend } from './movement';
import type { GameRules } from './rules';
import type { Garbage, State } from './types';

/** The most rows that one action adds: enough to end a game on any field. */
const MAX_GARBAGE = 100;

/** The game with its stack lifted on rows that are full but for the column `hole`. */
export function addGarbage(
  rules: GameRules,
  state: State<string>,
  garbage: Omit<Garbage, 'type'>,
  events: Events,
): State<string> {
  const rows = checkInteger('rows', garbage.rows, 1, MAX_GARBAGE, 'invalid-action');
  const hole = checkInteger('hole', garbage.hole, 0, rules.columns - 1, 'invalid-action');
  const { active, board } = state;
  if (isOver(state)) return state;
  const game = draftOf(state);
  game.board = board.concat(
    Array<string>(rows).fill(`${'#'.repeat(hole)}.`.padEnd(rules.columns, '#')),
  );
  events?.push({ type: 'garbageAdded', rows, hole });

  if (active) {
    // The piece rises with the stack and sinks back as far as it can, so no cell passes through it.
    const raised = { ...active, row: active.row - rows, lowest: active.lowest - rows };
    game.active = descend(rules, raised, dropDistance(rules, game.board, raised, rows));
  }
  if (game.board.length > rules.rows + BUFFER_ROWS) endGame(rules, game, events);
  return game;
}
