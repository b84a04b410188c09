import { engine, type Action, type State, type View } from '@recreo/minesweeper';
import { mediumUnlessSized, type GameDescription } from '../description';
import { part, thenWait, type CustomEncoding } from '../env/encoding';
import { drawMinesweeper } from './pictures/minesweeper';

const HIDDEN = 9;
const MINE = 10;
const GAP = 11;

/** By character code. Any other mark is a mine: shown after a loss, or flagged after a win. */
const VALUES = new Uint8Array(128).fill(MINE);
Array.from('012345678#').forEach((mark, value) => (VALUES[mark.charCodeAt(0)] = value));
VALUES['-'.charCodeAt(0)] = GAP;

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
    createEncoder({ values, mask }) {
      /** The rows as they were last written, most of which a move leaves alone. */
      const shown = Array<string>(rows).fill('');
      function write(board: View['rows']): true {
        for (let row = 0; row < rows; row++) {
          const marks = board[row]!;
          if (marks === shown[row]) continue;
          shown[row] = marks;
          for (let column = 0, i = row * columns; column < columns; column++, i++) {
            const value = VALUES[marks.charCodeAt(column)]!;
            values[i] = value;
            mask[i] = +(value === HIDDEN);
          }
        }
        return true;
      }
      return {
        observe(view) {
          // The mask of a game that was over has been emptied.
          shown.fill('');
          write(view.rows);
        },
        update: ({ board }) => write(board),
        decode(cell) {
          const row = Math.floor(cell / columns);
          const reveal: Action = { type: 'reveal', row, column: cell % columns };
          return thenWait([reveal], variant?.clock ? ticks : 0);
        },
      };
    },
  };
}

export default {
  engine,
  players: { solver: { load: async () => (await import('@recreo/minesweeper/solver')).player } },
  defaults: mediumUnlessSized('layout', 'shape'),
  fixedBy: 'layout',
  encoding: encode,
  draw: drawMinesweeper,
} satisfies GameDescription<typeof engine>;
