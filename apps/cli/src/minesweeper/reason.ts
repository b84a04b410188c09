import type { Position } from '@recreo/core';
import type { Puzzle } from '@recreo/minesweeper';
import type { Explanation } from '@recreo/minesweeper/solver';
import { countOf } from '../common/output';
import { describeCell } from './cell';

/** An explanation in words: a sentence, and then a line for each of its numbers. */
export function describeReason(position: Puzzle, reason: Position & Explanation): string {
  const { kind, numbers, mines, mine } = reason;
  const counter = `the total of ${countOf(position.mines, 'mine')}`;
  const grounds = {
    'one-number': 'one number',
    'two-numbers': 'two numbers compared',
    'longer-count': `a count over ${numbers.length} numbers`,
    'mine-counter':
      numbers.length > 0 ? `${counter} and ${countOf(numbers.length, 'number')}` : counter,
  }[kind];
  const verdict = `The cell at ${describeCell(reason)} is ${mine ? 'a mine' : 'safe'}, by ${grounds}`;
  const lines = numbers.map(
    (at) => `  the ${position.rows[at.row]![at.column]!} at ${describeCell(at)}`,
  );
  // The counter's reasoning places nearly every mine on the board.
  if (mines.length > 0 && kind !== 'mine-counter') {
    lines.push(`The same reasoning puts a mine at ${mines.map(describeCell).join('; ')}.`);
  }
  return [`${verdict}${numbers.length > 0 ? ':' : '.'}`, ...lines].join('\n');
}
