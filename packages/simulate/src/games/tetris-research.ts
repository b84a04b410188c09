import { PIECES } from '@recreo/tetris';
import { createPlayer, engine, WEIGHTS } from '@recreo/tetris/research';
import type { Action, State, View } from '@recreo/tetris/research';
import type { GameDescription } from '../description';
import { part, type CustomEncoding } from '../env/encoding';

const COLUMNS = 10;

/** The board and the piece. An action is ten times a rotation, plus the column of the left cell. */
function encode({ rows: { length: height } }: View): CustomEncoding<View, Action, State> {
  return {
    dtype: 'uint8',
    parts: [part('board', [height, COLUMNS]), part('piece', [PIECES.length])],
    actionCount: 4 * COLUMNS,
    maxSteps: 1_000_000,
    createEncoder: ({ values, mask }) => ({
      observe(view, listed) {
        for (let row = 0, i = 0; row < height; row++) {
          for (let column = 0; column < COLUMNS; column++)
            values[i++] = +(view.cells[row]![column] === '#');
        }
        values.fill(0, height * COLUMNS);
        values[height * COLUMNS + PIECES.indexOf(view.piece)] = 1;
        mask.fill(0);
        for (const { rotation, column } of listed()) mask[rotation * COLUMNS + column] = 1;
      },
      decode: (action) => DROPS[action]!,
    }),
  };
}

const DROPS = Array.from({ length: 4 * COLUMNS }, (_, i): Action[] => [
  { type: 'drop', rotation: Math.floor(i / COLUMNS), column: i % COLUMNS },
]);

export default {
  engine,
  players: {
    solver: createPlayer(WEIGHTS.recreo),
    dt10: createPlayer(WEIGHTS.dt10),
    bcts: createPlayer(WEIGHTS.bcts),
    dellacherie: createPlayer(WEIGHTS.dellacherie),
  },
  isWinnable: () => false,
  encoding: encode,
} satisfies GameDescription<typeof engine>;
