import type { Result, Status } from '@recreo/core';
import { deepFreeze, type Writable } from '@recreo/core/authoring';
import { dropDistance, isResting, rowsFrom, stamp, topOf } from './board';
import { copyVariantFields } from './draft';
import { isOver, outcome } from './ending';
import { descend, shift, turn } from './movement';
import { cellsOf } from './pieces';
import { resolveRules, type GameRules } from './rules';
import type { Action, ActivePiece, Piece, State, View } from './types';

/** A game is played until it is lost, unless its variant has a goal. */
export function status(state: State<string>): Status {
  return isOver(state) ? outcome(resolveRules(state), state) : 'playing';
}

/** The score, and the time played. */
export function result({ score, ticks }: State<string>): Result {
  return { score, ticks };
}

/** The moves that the rules would accept now, and a tick. Garbage is not a player's to choose. */
export function actions(state: State<string>): Action[] {
  const { active, board } = state;
  if (active === null) return isOver(state) ? [] : [{ type: 'tick' }];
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

const ENDINGS = { lost: 'Game over', won: 'Goal reached', ended: 'Time is up' };

/** What a player may know: enough to draw the game or to play it. */
export function view<Letter extends string = Piece>(state: State<Letter>): View<Letter>;
/** The same for the seven pieces. */
export function view(state: State): View;
export function view(state: State<string>): View<string> {
  const rules = resolveRules(state);
  const { randomizer, board, active, held, hold } = state;
  const { score, level, lines, combo, backToBack, ticks } = state;
  const seen: Writable<View<string>> = {
    rules: state.rules,
    randomizer,
    board: board.slice(),
    cells: rowsFrom(rules, board, 0),
    active: active && withCells(rules, active),
    ghost: active ? cellsOf(rules, descend(rules, active, dropDistance(rules, board, active))) : [],
    preview: previewOf(rules, state),
    bag: randomizer === 'bag' ? rules.letters.filter((piece) => state.bag.includes(piece)) : [],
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
  if (state.variant) copyVariantFields(state, seen);
  // A state that came through JSON has a variant that is not frozen yet.
  if (seen.variant) deepFreeze(seen.variant);
  if (rules.finiteQueue) seen.remaining = state.queue.length;
  return seen;
}

/** The field, with the active piece as `@` and any rows in use above it, then two lines of status. */
export function toText(state: State<string>): string {
  const rules = resolveRules(state);
  const { board, active, held, hold, score, level, lines } = state;
  const top = Math.min(0, topOf(rules, active ? stamp(rules, board, active) : board));
  const rows = rowsFrom(rules, board, top).map((row) => Array.from(row));
  for (const { row, column } of active ? cellsOf(rules, active) : [])
    rows[row - top]![column] = '@';
  const next = previewOf(rules, state).join('') || '-';
  const holding = hold === 'off' ? '' : `  Hold ${held ?? '-'}`;
  return [
    ...rows.map((row) => row.join('')),
    `Score ${score}  Level ${level}  Lines ${lines}`,
    isOver(state) ? ENDINGS[outcome(rules, state)] : `Next ${next}${holding}`,
  ].join('\n');
}

function previewOf(rules: GameRules, { queue }: State<string>): string[] {
  const preview: string[] = [];
  for (let i = 0; i < rules.preview && i < queue.length; i++) preview.push(queue[i]!);
  return preview;
}

/** Field by field, since a spread that then gains a field takes longer than all the rest of a view. */
function withCells(
  rules: GameRules,
  active: ActivePiece<string>,
): NonNullable<View<string>['active']> {
  const { piece, rotation, row, column, fall, rested, restarts, lowest, kick } = active;
  const cells = cellsOf(rules, active);
  return { piece, rotation, row, column, fall, rested, restarts, lowest, kick, cells };
}
