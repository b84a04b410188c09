import type { Result, Status } from '@recreo/core';
import { deepFreeze } from '@recreo/core/authoring';
import { dropDistance, isResting, rowsFrom, stamp, topOf } from './board';
import { descend, shift, turn } from './movement';
import { cellsOf, PIECES } from './pieces';
import { outcome, resolveRules } from './rules';
import type { Action, ActivePiece, Piece, State, View } from './types';

/** A game is played until it is lost, unless its variant has a goal. */
export function status(state: State): Status {
  return state.active === null ? outcome(resolveRules(state), state) : 'playing';
}

/** The score, and the time played. */
export function result({ score, ticks }: State): Result {
  return { score, ticks };
}

/** The moves that the rules would accept now, and a tick. Garbage is not a player's to choose. */
export function actions(state: State): Action[] {
  const { active, board } = state;
  if (active === null) return [];
  const rules = resolveRules(state);
  const found: Action[] = [];
  if (shift(rules, board, active, -1)) found.push({ type: 'left' });
  if (shift(rules, board, active, 1)) found.push({ type: 'right' });
  if (!isResting(rules, board, active)) found.push({ type: 'softDrop' });
  found.push({ type: 'hardDrop' });
  if (turn(rules, board, active, 1)) found.push({ type: 'rotateCw' });
  if (turn(rules, board, active, -1)) found.push({ type: 'rotateCcw' });
  if (state.hold === 'ready') found.push({ type: 'hold' });
  found.push({ type: 'tick' });
  if (rules.halfTurns && turn(rules, board, active, 2)) found.push({ type: 'rotate180' });
  return found;
}

/** A copy of `PIECES`, since filtering a frozen list is slow. */
const ORDER = /* @__PURE__ */ Array.from(PIECES);

const ENDINGS = { lost: 'Game over', won: 'Goal reached', ended: 'Time is up' };

/** What a player may know: enough to draw the game or to play it. */
export function view(state: State): View {
  const rules = resolveRules(state);
  const { randomizer, board, active, held, hold } = state;
  const { score, level, lines, combo, backToBack, ticks } = state;
  const seen: View = {
    rules: state.rules,
    randomizer,
    board: board.slice(),
    cells: rowsFrom(rules, board, 0),
    active: active && withCells(active),
    ghost: active ? cellsOf(descend(active, dropDistance(rules, board, active))) : [],
    preview: previewOf(state),
    bag: randomizer === 'bag' ? piecesIn(state.bag) : [],
    held,
    hold,
    score,
    level,
    lines,
    combo,
    backToBack,
    ticks,
    status: status(state),
  };
  // A state that came through JSON has a variant that is not frozen yet.
  return state.variant ? Object.assign(seen, { variant: deepFreeze(state.variant) }) : seen;
}

/** The field, with the active piece as `@` and any rows in use above it, then two lines of status. */
export function toText(state: State): string {
  const rules = resolveRules(state);
  const { board, active, held, hold, score, level, lines } = state;
  const top = Math.min(0, topOf(rules, active ? stamp(rules, board, active) : board));
  const rows = rowsFrom(rules, board, top).map((row) => Array.from(row));
  for (const { row, column } of active ? cellsOf(active) : []) rows[row - top]![column] = '@';
  const holding = hold === 'off' ? '' : `  Hold ${held ?? '-'}`;
  return [
    ...rows.map((row) => row.join('')),
    `Score ${score}  Level ${level}  Lines ${lines}`,
    active ? `Next ${previewOf(state).join('') || '-'}${holding}` : ENDINGS[outcome(rules, state)],
  ].join('\n');
}

function previewOf(state: State): Piece[] {
  const preview: Piece[] = [];
  for (let i = 0; i < resolveRules(state).preview; i++) preview.push(state.queue[i] as Piece);
  return preview;
}

/** Field by field, since a spread that then gains a field takes longer than all the rest of a view. */
function withCells(active: ActivePiece): NonNullable<View['active']> {
  const { piece, rotation, row, column, fall, rested, restarts, lowest, kick } = active;
  const cells = cellsOf(active);
  return { piece, rotation, row, column, fall, rested, restarts, lowest, kick, cells };
}

/** In the order of `PIECES`, which hides that of the deal. */
function piecesIn(bag: string): Piece[] {
  // A bit for each letter of the alphabet.
  let present = 0;
  for (let i = 0; i < bag.length; i++) present |= 1 << (bag.charCodeAt(i) & 31);
  return ORDER.filter((piece) => present & (1 << (piece.charCodeAt(0) & 31)));
}
