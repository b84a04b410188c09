import type { Position } from '@recreo/core';
import { pieceCells, PIECES, type Rotation } from '@recreo/tetris';
import { createPlayer, engine, WEIGHTS } from '@recreo/tetris/research';
import type { Action, State, View } from '@recreo/tetris/research';
import type { GameDescription } from '../description';
import { part, type CustomEncoding } from '../env/encoding';
import { drawResearch } from './pictures/tetris';
import { featureNames, measureLock } from './tetris-features';

const COLUMNS = 10;

/** The board and the piece. An action is ten times a rotation, plus the column of the left cell. */
function encode({ rows: { length: height } }: View): CustomEncoding<View, Action, State> {
  return {
    dtype: 'uint8',
    parts: [part('board', [height, COLUMNS]), part('piece', [PIECES.length])],
    actionCount: 4 * COLUMNS,
    maxSteps: 1_000_000,
    features: featureNames(COLUMNS),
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
      measure: (view, action) =>
        measureLock({ board: view.cells, rows: height, columns: COLUMNS }, land(view, action)),
    }),
  };
}

/** The cells on which an allowed action leaves the piece. */
function land({ cells: board, piece }: View, action: number): Position[] {
  const shape = pieceCells(piece, Math.floor(action / COLUMNS) as Rotation);
  const across = (action % COLUMNS) - Math.min(...shape.map(({ column }) => column));
  const fits = (down: number) =>
    shape.every(({ row, column }) => board[row + down]?.[column + across] === '.');
  let down = -shape[0]!.row;
  while (fits(down + 1)) down++;
  return shape.map(({ row, column }) => ({ row: row + down, column: column + across }));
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
  draw: drawResearch,
} satisfies GameDescription<typeof engine>;
