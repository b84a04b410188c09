import { isRecord } from '@recreo/core/authoring';
import { engine, rulesOf, type Action, type AnyMove, type State, type View } from '@recreo/tetris';
import { createPlayer, placements, player, sample } from '@recreo/tetris/solver';
import type { LivePlacement } from '@recreo/tetris/solver';
import type { GameDescription } from '../description';
import { thenWait, type CustomEncoding } from '../env/encoding';
import { createWriter, layoutOf, partsOf } from './tetris-observation';

type Key = AnyMove['type'] | 'tick';

const KEYS: readonly Key[] = [
  'tick',
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'hold',
];
/** The order in which the engine lists them. */
const LISTED: readonly Key[] = [...KEYS.slice(1), 'tick', 'rotate180'];
const SPINS = ['none', 'mini', 'full'];

/** An action is a key or none, and then the step's ticks pass. */
function encodeKeys(start: View, ticks = 1): CustomEncoding<View, Action, State> {
  const layout = layoutOf(start);
  const keys: readonly Key[] = rulesOf(start).halfTurns ? [...KEYS, 'rotate180'] : KEYS;
  const order = LISTED.filter((type) => keys.includes(type));
  const numbers = order.map((type) => keys.indexOf(type));
  const meanings = keys.map((type) => thenWait<Action>(type === 'tick' ? [] : [{ type }], ticks));
  return {
    dtype: 'uint8',
    parts: partsOf(layout),
    actionCount: keys.length,
    maxSteps: 108_000,
    createEncoder(output) {
      const { mask } = output;
      const writer = createWriter(layout, output);
      const writeMask = (listed: readonly Action[]) => {
        // Actions are listed in one order, so each is looked for after the last.
        for (let i = 0, next = 0; i < order.length; i++) {
          const isListed = next < listed.length && listed[next]!.type === order[i];
          mask[numbers[i]!] = +isListed;
          next += +isListed;
        }
      };
      return {
        observe(view, listed) {
          writer.write(view);
          writeMask(listed());
        },
        // Most keys only move the piece in play, all of which is in the view.
        update({ active, board, hold, lines }, before, listed) {
          const isSamePiece =
            board === before.board && hold === before.hold && lines === before.lines;
          if (!active || !before.active || !isSamePiece) return false;
          writer.movePiece(active);
          writeMask(listed());
          return true;
        },
        decode: (key) => meanings[key]!,
      };
    },
  };
}

/**
 * An action is where the piece locks: whether it comes by a hold, its rotation, and the top row and
 * left column of its cells. Of the ways to one place, it takes that with the best spin. The
 * step lasts through any delay, until the next piece is in play.
 */
function encodePlacements(start: View, ticks = 0): CustomEncoding<View, Action, State> {
  const layout = layoutOf(start);
  const { height: rows, rowsAbove, columns } = layout;
  return {
    dtype: 'uint8',
    parts: partsOf(layout),
    actionCount: (rulesOf(start).hold ? 2 : 1) * 4 * rows * columns,
    maxSteps: 10_000,
    createEncoder(output) {
      const { mask } = output;
      const { write } = createWriter(layout, output);
      const routes = new Map<number, LivePlacement>();
      let seen = start;
      return {
        observe(view) {
          seen = view;
          write(view);
          // If gravity has locked a piece during the step's ticks, any action waits for the next.
          mask.fill(view.delay ? 1 : 0);
          routes.clear();
          for (const placement of placementsWithHold(view)) {
            const { actions, cells, pose, spin } = placement;
            const row = cells[0]!.row + rowsAbove;
            const column = Math.min(...cells.map((cell) => cell.column));
            const layer = (actions[0]!.type === 'hold' ? 4 : 0) + pose.rotation;
            const index = (layer * rows + row) * columns + column;
            const rival = routes.get(index);
            if (row < 0 || (rival && SPINS.indexOf(rival.spin) > SPINS.indexOf(spin))) continue;
            routes.set(index, placement);
            mask[index] = 1;
          }
        },
        decode(index) {
          const moves = routes.get(index)?.actions ?? [];
          return thenWait(moves, delayAfter(seen, moves) + ticks);
        },
      };
    },
  };
}

function delayAfter(view: View, moves: readonly Action[]): number {
  return view.delay === undefined ? 0 : moves.reduce(engine.step, sample(view, 0)).delay!;
}

/** The placements of the piece in play, then those after a hold, whose actions begin with it. */
export function placementsWithHold(view: View): LivePlacement[] {
  const found = placements(view);
  // With no preview, what a first hold brings is not known.
  if (!view.active || view.hold !== 'ready' || !(view.held ?? view.preview[0])) return found;
  const hold = { type: 'hold' } as const;
  const swapped = placements(engine.view(engine.step(sample(view, 0), hold)));
  return [...found, ...swapped.map((it) => ({ ...it, actions: [hold, ...it.actions] }))];
}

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
} satisfies GameDescription<typeof engine>;
