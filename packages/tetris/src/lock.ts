import { fullRows, removeRows, stamp } from './board';
import { deal, isOutOfPieces } from './deal';
import type { Draft, Events } from './draft';
import { endGame, outcome } from './ending';
import { cellsOf, shapeOf } from './pieces';
import type { GameRules } from './rules';
import { attackFor, isDifficult, pointsFor, spinOf } from './scoring';
import { spawn } from './spawn';
import type { ActivePiece } from './types';

const LINES_A_LEVEL = 10;

/** Fixes a resting piece to the stack, clears and scores its lines, and brings the next one. */
export function lock(
  rules: GameRules,
  game: Draft,
  active: ActivePiece<string>,
  events: Events,
): void {
  const spin = spinOf(rules, game.board, active);
  const stamped = stamp(rules, game.board, active);
  const rows = fullRows(rules, stamped, active);
  const board = removeRows(rules, stamped, rows);
  const lines = rows.length;
  // Without bonuses the chains never start, so no clear has a combo or is back to back.
  const difficult = isDifficult(lines, spin);
  const combo = lines > 0 ? game.combo : 0;
  const backToBack = difficult && game.backToBack;
  const perfect = rules.bonuses !== null && board.length === 0;
  const clear = { lines, spin, combo, backToBack, perfect };
  const points = pointsFor(rules, clear) * game.level;

  game.board = board;
  game.score += points;
  if (rules.bonuses) {
    game.combo = lines > 0 ? combo + 1 : 0;
    if (lines > 0) game.backToBack = difficult;
  }
  events?.push({
    type: 'locked',
    piece: active.piece,
    cells: cellsOf(rules, active),
    spin,
    points,
  });
  if (lines > 0) {
    const attack = attackFor(rules.attack, clear);
    events?.push({ type: 'cleared', rows, board: stamped, combo, backToBack, perfect, attack });
    game.lines += lines;
    if (game.lines % LINES_A_LEVEL < lines) {
      game.level++;
      events?.push({ type: 'levelUp', level: game.level });
    }
  }

  if (game.hold === 'used') game.hold = 'ready';
  const locksOut = lines === 0 && active.row + shapeOf(rules, active).bottom < 0;
  if (game.pieces !== undefined && !locksOut) game.pieces++;
  if (game.perfectClears !== undefined && board.length === 0) game.perfectClears++;

  const delay = rules.entryDelay + (lines > 0 ? rules.clearDelay : 0);
  if (locksOut || outcome(rules, game) === 'won' || isOutOfPieces(rules, game)) {
    endGame(rules, game, events);
  } else if (delay > 0) {
    game.active = null;
    game.delay = delay;
  } else {
    spawn(rules, game, deal(rules, game), events);
  }
}
