import { fullRows, removeRows, stamp } from './board';
import { deal } from './deal';
import type { Draft, Events } from './draft';
import { cellsOf, shapeOf } from './pieces';
import { RULE_SETS } from './rules';
import { isDifficult, pointsFor, spinOf, type Clear } from './scoring';
import { endGame, spawn } from './spawn';
import type { ActivePiece, Board } from './types';

const LINES_A_LEVEL = 10;

/** Fixes a resting piece to the stack, clears and scores its lines, and brings the next one. */
export function lock(game: Draft, active: ActivePiece, events: Events): void {
  const rules = RULE_SETS[game.rules];
  const stamped = stamp(game.board, active);
  const rows = fullRows(stamped, active);
  const board = removeRows(stamped, rows);
  const clear = rules.bonuses ? judge(game, active, rows.length, board) : plainClear(rows.length);
  const points = pointsFor(rules, clear) * game.level;
  const { spin, combo, backToBack, perfect } = clear;

  game.board = board;
  game.score += points;
  events?.push({ type: 'locked', piece: active.piece, cells: cellsOf(active), spin, points });
  if (rows.length > 0) {
    events?.push({ type: 'cleared', rows, board: stamped, combo, backToBack, perfect });
    addLines(game, rows.length, events);
  }

  if (game.hold === 'used') game.hold = 'ready';
  const aboveField = active.row + shapeOf(active).bottom < 0;
  if (aboveField && rows.length === 0) endGame(game, events);
  else spawn(game, deal(game), events);
}

function plainClear(lines: number): Clear {
  return { lines, spin: 'none', combo: 0, backToBack: false, perfect: false };
}

/** Finds which bonuses a lock earns, and moves the combo and the back-to-back chain on. */
function judge(game: Draft, active: ActivePiece, lines: number, after: Board): Clear {
  const spin = spinOf(game.board, active);
  const difficult = isDifficult(lines, spin);
  const combo = lines > 0 ? game.combo : 0;
  const backToBack = difficult && game.backToBack;
  game.combo = lines > 0 ? combo + 1 : 0;
  if (lines > 0) game.backToBack = difficult;
  return { lines, spin, combo, backToBack, perfect: after.length === 0 };
}

function addLines(game: Draft, lines: number, events: Events): void {
  const levelsUp = (game.lines % LINES_A_LEVEL) + lines >= LINES_A_LEVEL;
  game.lines += lines;
  if (!levelsUp) return;
  game.level++;
  events?.push({ type: 'levelUp', level: game.level });
}
