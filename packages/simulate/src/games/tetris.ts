import { isRecord } from '@recreo/core/authoring';
import { engine } from '@recreo/tetris';
import { createPlayer, player } from '@recreo/tetris/solver';
import type { GameDescription } from '../description';
import { drawTetris } from './pictures/tetris';
import { encodeKeys } from './tetris-keys';
import { encodePlacements } from './tetris-placements';

const STRENGTHS = Array.from({ length: 10 }, (_, i) => i + 1);

export const PLAYERS = {
  solver: player,
  attack: createPlayer({ style: 'attack' }),
  ...Object.fromEntries(
    STRENGTHS.map((strength) => [
      `attack:${strength}`,
      createPlayer({ style: 'attack', strength }),
    ]),
  ),
};

export default {
  engine,
  players: PLAYERS,
  // A good bot never loses, so this is the length of its every game.
  maxMoves: 10_000,
  isWinnable: ({ variant }) =>
    isRecord(variant) &&
    isRecord(variant.goal) &&
    Object.keys(variant.goal).some((name) => name !== 'ticks'),
  encoding: encodeKeys,
  encodings: { keys: encodeKeys, placements: encodePlacements },
  draw: drawTetris,
} satisfies GameDescription<typeof engine>;
