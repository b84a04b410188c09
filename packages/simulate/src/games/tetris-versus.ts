import { isRecord } from '@recreo/core/authoring';
import type { Action, State, View } from '@recreo/tetris';
import {
  engine,
  sideAdapter,
  type MatchState,
  type PlayerView,
  type SideView,
} from '@recreo/tetris/versus';
import type { GameDescription, GameOptions } from '../description';
import { part, type CustomEncoding } from '../env/encoding';
import { drawMatch } from './pictures/tetris';
import { PLAYERS } from './tetris';
import { encodeKeys } from './tetris-keys';
import { MAX_COUNTER } from './tetris-observation';
import { encodePlacements } from './tetris-placements';

/** Half a second, so that a bot at its usual pace places a piece for each of the agent's. */
const TICKS_A_PLACEMENT = 30;

/** A game's encoding, with the garbage and what is known of the opponent. Its coming pieces are not. */
function withOpponent(
  own: CustomEncoding<View, Action, State>,
): CustomEncoding<PlayerView, Action, MatchState> {
  const [height, columns] = own.parts[0]!.shape as [number, number];
  return {
    ...own,
    parts: [
      ...own.parts,
      // The rows that wait to rise, and those still on their way.
      part('garbage', [2], MAX_COUNTER),
      part('opponentBoard', [height, columns]),
      // Its garbage, its combo, and whether its last clear was difficult.
      part('opponentCounters', [4], MAX_COUNTER),
    ],
    createEncoder(output) {
      const { values, startOf } = output;
      const encoder = own.createEncoder(output);
      const garbage = startOf('garbage');
      const counters = startOf('opponentCounters');
      return {
        observe(view, listed) {
          encoder.observe!(view, listed);
          const { board, combo, backToBack } = view.opponent;
          values.set(garbageOf(view), garbage);
          const cells = board.slice(-height).join('');
          values.fill(0, counters - height * columns, counters);
          for (let i = 0; i < cells.length; i++)
            values[counters - cells.length + i] = +(cells[i] !== '.');
          values.set(
            [...garbageOf(view.opponent), Math.min(combo, MAX_COUNTER), +backToBack],
            counters,
          );
        },
        decode: (action) => encoder.decode(action),
        measure: (view, action) => encoder.measure?.(view, action) ?? [],
      };
    },
  };
}

function garbageOf({ incoming, arriving = [] }: SideView): number[] {
  const total = (rows: readonly number[]) =>
    Math.min(
      rows.reduce((a, b) => a + b, 0),
      MAX_COUNTER,
    );
  return [total(incoming), total(arriving.map(({ rows }) => rows))];
}

const byKeys = (start: View, ticks?: number) => withOpponent(encodeKeys(start, ticks));
const byPlacements = (start: View, ticks = TICKS_A_PLACEMENT) =>
  withOpponent(encodePlacements(start, ticks));

/** A piece waits for its player's turn, and would otherwise fall and lock meanwhile. */
function withoutGravity(options: GameOptions): GameOptions {
  const { variant = {} } = options;
  if (!isRecord(variant)) return options;
  return { ...options, variant: { gravity: null, lockDelay: null, ...variant } };
}

export default {
  engine,
  players: PLAYERS,
  defaults: withoutGravity,
  // Over a thousand pieces each, at the default pace.
  maxMoves: 50_000,
  encoding: byPlacements,
  encodings: { keys: byKeys, placements: byPlacements },
  draw: drawMatch,
  match: {
    endsTurn: ({ type }) => type === 'locked',
    view: (state, side) => sideAdapter.view(engine.view(state), side),
    actions: (state, side) => sideAdapter.actions(engine.actions(state), side),
    action: sideAdapter.action,
    result({ players }, side) {
      const { sent, game } = players[side];
      return { score: sent, ticks: game.ticks };
    },
  },
} satisfies GameDescription<typeof engine, PlayerView, Action>;
