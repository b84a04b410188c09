import { fullRows, removeRows, stamp } from './board';
import { deal } from './deal';
import type { Draft, Events } from './draft';
import { outcome } from './goal';
import { cellsOf, shapeOf } from './pieces';
import type { RuleSet } from './rules';
import { attackFor, isDifficult, pointsFor, type Clear } from './scoring';
import { endGame, spawn } from './spawn';
import { spinOf } from './spin';
import type { ActivePiece, Board, Spin } from './types';

const LINES_A_LEVEL = 10;

/** Fixes a resting piece to the stack, clears and scores its lines, and brings the next one. */
export function lock(rules: RuleSet, game: Draft, active: ActivePiece, events: Events): void {
  const spin = spinOf(rules, game.board, active);
  const stamped = stamp(rules, game.board, active);
  const rows = fullRows(rules, stamped, active);
  const board = removeRows(rules, stamped, rows);
  const lines = rows.length;
  const clear = rules.bonuses ? withBonuses(game, lines, spin, board) : withoutBonuses(lines, spin);
  const points = pointsFor(rules, clear) * game.level;

  game.board = board;
  game.score += points;
  events?.push({ type: 'locked', piece: active.piece, cells: cellsOf(active), spin, points });
  if (lines > 0) {
    const { combo, backToBack, perfect } = clear;
    const attack = attackFor(rules.attack, clear);
    events?.push({ type: 'cleared', rows, board: stamped, combo, backToBack, perfect, attack });
    addLines(game, lines, events);
  }

  if (game.hold === 'used') game.hold = 'ready';
  const isOver =
    lines > 0 ? outcome(rules, game) === 'won' : active.row + shapeOf(active).bottom < 0;
  if (isOver) endGame(rules, game, events);
  else spawn(rules, game, deal(rules, game), events);
}

function withoutBonuses(lines: number, spin: Spin): Clear {
  return { lines, spin, combo: 0, backToBack: false, perfect: false };
}

/** Finds which bonuses a lock earns, and moves the combo and the back-to-back chain on. */
function withBonuses(game: Draft, lines: number, spin: Spin, after: Board): Clear {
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
