import { dropDistance, rowsFrom, stamp, topOf } from './board';
import { descend } from './movement';
import { cellsOf, PIECES } from './pieces';
import { RULE_SETS } from './rules';
import { status } from './status';
import type { Piece, State, View } from './types';

/** What a player may know: enough to draw the game or to play it. */
export function view(state: State): View {
  const { rules, randomizer, board, active, held, hold } = state;
  const { score, level, lines, combo, backToBack, ticks } = state;
  return {
    rules,
    randomizer,
    board,
    cells: rowsFrom(board, 0),
    active: active && { ...active, cells: cellsOf(active) },
    ghost: active ? cellsOf(descend(active, dropDistance(board, active))) : [],
    preview: previewOf(state),
    bag: randomizer === 'bag' ? PIECES.filter((piece) => state.bag.includes(piece)) : [],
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
}

/** The field, with the active piece as `@` and any rows in use above it, then two lines of status. */
export function toText(state: State): string {
  const { board, active, held, hold, score, level, lines } = state;
  const top = Math.min(0, topOf(active ? stamp(board, active) : board));
  const rows = rowsFrom(board, top).map((row) => Array.from(row));
  for (const { row, column } of active ? cellsOf(active) : []) rows[row - top]![column] = '@';
  const holding = hold === 'off' ? '' : `  Hold ${held ?? '-'}`;
  return [
    ...rows.map((row) => row.join('')),
    `Score ${score}  Level ${level}  Lines ${lines}`,
    active ? `Next ${previewOf(state).join('')}${holding}` : 'Game over',
  ].join('\n');
}

function previewOf({ queue, rules }: State): Piece[] {
  return queue.slice(0, RULE_SETS[rules].preview).split('') as Piece[];
}
