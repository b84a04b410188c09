import { COLORS, engine, type Action, type State, type View } from '@recreo/samegame';
import { player, Playout } from '@recreo/samegame/solver';
import { mediumUnlessSized, type GameDescription } from '../description';
import { part, type CustomEncoding } from '../env/encoding';
import { drawSameGame } from './pictures/samegame';

/** The board, with 0 for no tile and the colours from 1. An action is a cell, whose block goes. */
function encode({ board: start }: View): CustomEncoding<View, Action, State> {
  const rows = start.length;
  const columns = start[0]!.length;
  return {
    dtype: 'uint8',
    parts: [part('board', [rows, columns], COLORS.length)],
    actionCount: rows * columns,
    maxSteps: rows * columns,
    createEncoder: ({ values: cells, mask }) => ({
      playout: new Playout({ cells: cells as Uint8Array, mask }),
      decode: (cell) => [
        { type: 'remove', row: Math.floor(cell / columns), column: cell % columns },
      ],
    }),
  };
}

export default {
  engine,
  players: { solver: player },
  defaults: mediumUnlessSized('board'),
  fixedBy: 'board',
  encoding: encode,
  draw: drawSameGame,
} satisfies GameDescription<typeof engine>;
