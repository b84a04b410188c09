import type { View } from '@recreo/minesweeper';
import { part, thenWait, type Encoding } from './encoding';

const HIDDEN = 9;
const MINE = 10;

/** The board: 0 to 8, 9 for hidden and, once it is over, 10 for a mine. An action reveals a cell. */
export function encodeMinesweeper({ rows: start, variant }: View, ticks = 1): Encoding<View> {
  const rows = start.length;
  const columns = start[0]!.length;
  return {
    dtype: 'uint8',
    parts: [part('board', [rows, columns], MINE)],
    actionCount: rows * columns,
    maxSteps: rows * columns,
    create: ({ values: cells }, mask) => ({
      observe(view) {
        for (let row = 0, i = 0; row < rows; row++) {
          for (let column = 0; column < columns; column++, i++) {
            const mark = view.rows[row]![column]!;
            cells[i] = mark === '#' ? HIDDEN : mark <= '8' && mark >= '0' ? +mark : MINE;
            mask[i] = +(mark === '#');
          }
        }
      },
      decode(cell) {
        const reveal = { type: 'reveal', row: Math.floor(cell / columns), column: cell % columns };
        return thenWait([reveal], variant?.clock ? ticks : 0);
      },
    }),
  };
}
