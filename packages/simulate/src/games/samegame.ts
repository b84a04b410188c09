import { COLORS, engine, type Action, type Board, type State, type View } from '@recreo/samegame';
import { mediumUnlessSized, type GameDescription } from '../description';
import { part, type CustomEncoding } from '../env/encoding';
import { drawSameGame } from './pictures/samegame';

/** By character code. */
const VALUES = new Uint8Array(128);
Array.from(COLORS).forEach((color, i) => (VALUES[color.charCodeAt(0)] = i + 1));

/** 1 or 0, without a branch, which would be mispredicted on every other tile. */
const isSame = (a: number, b: number) => ((a ^ b) - 1) >>> 31;

/** The board, with 0 for no tile and the colours from 1. An action is a cell, whose block goes. */
function encode({ board: start }: View): CustomEncoding<View, Action, State> {
  const rows = start.length;
  const columns = start[0]!.length;
  return {
    dtype: 'uint8',
    parts: [part('board', [rows, columns], COLORS.length)],
    actionCount: rows * columns,
    maxSteps: rows * columns,
    createEncoder({ values, mask }) {
      /** Writes the rows down to `bottom`, and marks the tiles that touch their colour in those and the next. */
      function write(board: Board, bottom: number): true {
        for (let row = 0, i = 0; row <= bottom; row++) {
          const tiles = board[row]!;
          for (let column = 0; column < columns; column++)
            values[i++] = VALUES[tiles.charCodeAt(column)]!;
        }
        const last = Math.min(bottom + 1, rows - 1);
        for (let row = 0, i = 0; row <= last; row++) {
          for (let column = 0; column < columns; column++, i++) {
            const color = values[i]!;
            let touches = 0;
            if (column > 0) touches |= isSame(values[i - 1]!, color);
            if (column < columns - 1) touches |= isSame(values[i + 1]!, color);
            if (row > 0) touches |= isSame(values[i - columns]!, color);
            if (row < rows - 1) touches |= isSame(values[i + columns]!, color);
            mask[i] = touches & ~isSame(color, 0);
          }
        }
        return true;
      }
      return {
        observe: ({ board }) => void write(board, rows - 1),
        // The rows below a block stay as they were, unless its columns close.
        update: ({ board }, before) =>
          write(
            board,
            board.findLastIndex((tiles, row) => tiles !== before.board[row]),
          ),
        decode: (cell) => [
          { type: 'remove', row: Math.floor(cell / columns), column: cell % columns },
        ],
      };
    },
  };
}

export default {
  engine,
  players: { solver: { load: async () => (await import('@recreo/samegame/solver')).player } },
  defaults: mediumUnlessSized('board'),
  fixedBy: 'board',
  encoding: encode,
  draw: drawSameGame,
} satisfies GameDescription<typeof engine>;
