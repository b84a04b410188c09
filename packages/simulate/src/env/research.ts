import { PIECES } from '@recreo/tetris';
import type { Action, View } from '@recreo/tetris/research';
import { part, type Encoding } from './encoding';

const COLUMNS = 10;

/** The board and the piece. An action is ten times a rotation, plus the column of the left cell. */
export function encodeResearch({ rows: { length: height } }: View): Encoding<View> {
  return {
    dtype: 'uint8',
    parts: [part('board', [height, COLUMNS]), part('piece', [PIECES.length])],
    actionCount: 4 * COLUMNS,
    maxSteps: 1_000_000,
    create: ({ values }, mask) => ({
      observe(view, listed) {
        for (let row = 0, i = 0; row < height; row++) {
          for (let column = 0; column < COLUMNS; column++)
            values[i++] = +(view.cells[row]![column] === '#');
        }
        values.fill(0, height * COLUMNS)[height * COLUMNS + PIECES.indexOf(view.piece)] = 1;
        mask.fill(0);
        for (const { rotation, column } of listed() as Action[])
          mask[rotation * COLUMNS + column] = 1;
      },
      decode: (action) => DROPS[action]!,
    }),
  };
}

const DROPS = Array.from({ length: 4 * COLUMNS }, (_, i): Action[] => [
  { type: 'drop', rotation: Math.floor(i / COLUMNS), column: i % COLUMNS },
]);
