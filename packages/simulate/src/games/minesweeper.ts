import { engine, type Action, type State, type View } from '@recreo/minesweeper';
import { player, Playout } from '@recreo/minesweeper/solver';
import { mediumUnlessSized, type GameDescription } from '../description';
import { part, thenWait, type CustomEncoding } from '../env/encoding';
import { drawMinesweeper } from './pictures/minesweeper';

const MINE = 10;
const GAP = 11;

/** The board: 0 to 8, 9 hidden, 10 a mine once it is over, and 11 a gap. An action reveals a cell. */
function encode({ rows: start, variant }: View, ticks = 1): CustomEncoding<View, Action, State> {
  const rows = start.length;
  const columns = start[0]!.length;
  return {
    dtype: 'uint8',
    parts: [
      part('board', [rows, columns], start.some((marks) => marks.includes('-')) ? GAP : MINE),
    ],
    actionCount: rows * columns,
    maxSteps: rows * columns,
    createEncoder: ({ values: cells, mask }) => ({
      playout: new Playout({ cells: cells as Uint8Array, mask }),
      decode(cell) {
        const reveal: Action = {
          type: 'reveal',
          row: Math.floor(cell / columns),
          column: cell % columns,
        };
        return thenWait([reveal], variant?.clock ? ticks : 0);
      },
    }),
  };
}

export default {
  engine,
  players: { solver: player },
  defaults: mediumUnlessSized('layout', 'shape'),
  fixedBy: 'layout',
  encoding: encode,
  draw: drawMinesweeper,
} satisfies GameDescription<typeof engine>;
