import { rulesOf, type Action, type ActivePiece, type AnyMove } from '@recreo/tetris';
import type { State, View } from '@recreo/tetris';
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
  'rotate180',
];
const LEFT = 1;
const RIGHT = 2;
const SOFT_DROP = 3;
const CLOCKWISE = 5;
const ANTICLOCKWISE = 6;
const HOLD = 7;
const HALF_TURN = 8;

/** An action is a key or none, and then the step's ticks pass. */
export function encodeKeys(start: View, ticks = 1): CustomEncoding<View, Action, State> {
  const layout = layoutOf(start);
  const { halfTurns } = rulesOf(start);
  const keys = halfTurns ? KEYS : KEYS.slice(0, HALF_TURN);
  const meanings = keys.map((type) => thenWait<Action>(type === 'tick' ? [] : [{ type }], ticks));
  return {
    dtype: 'uint8',
    parts: partsOf(layout),
    actionCount: keys.length,
    maxSteps: 108_000,
    createEncoder(output) {
      const { mask } = output;
      const { writeView, writeState, movePiece, fits } = createWriter(layout, output);

      function writeMask(listed: readonly Action[]): void {
        for (let i = 0; i < keys.length; i++) mask[i] = 0;
        for (const { type } of listed) mask[keys.indexOf(type as Key)] = 1;
      }

      /** Says whether it could tell the mask without the engine, which it needs for a kick. */
      function updateMask(active: ActivePiece, isSamePiece: boolean): boolean {
        // A piece that no turn changes can always turn, or never.
        if (layout.shapeOf(active).isSymmetric) {
          if (!isSamePiece) return false;
        } else {
          if (!fits(active, 1, 0, 0) || !fits(active, 3, 0, 0)) return false;
          if (halfTurns && !fits(active, 2, 0, 0)) return false;
          mask[CLOCKWISE] = mask[ANTICLOCKWISE] = 1;
          if (halfTurns) mask[HALF_TURN] = 1;
        }
        mask[LEFT] = +fits(active, 0, 0, -1);
        mask[RIGHT] = +fits(active, 0, 0, 1);
        mask[SOFT_DROP] = +fits(active, 0, 1, 0);
        return true;
      }

      return {
        observe(view, listed) {
          writeView(view);
          writeMask(listed());
        },
        update(state, before, listed) {
          const { active, board, hold, lines } = state;
          const was = before.active;
          if (!active || !was || board.length > layout.height) return false;
          // Most keys only move the piece in play.
          const isSamePiece =
            board === before.board && hold === before.hold && lines === before.lines;
          if (isSamePiece) {
            movePiece(active);
            if (canMoveAlike(active, was)) return true;
          } else {
            writeState(state);
            mask[HOLD] = +(hold === 'ready');
          }
          if (!updateMask(active, isSamePiece)) writeMask(listed());
          return true;
        },
        decode: (key) => meanings[key]!,
      };
    },
  };
}

const canMoveAlike = (a: ActivePiece, b: ActivePiece) =>
  a.row === b.row &&
  a.column === b.column &&
  a.rotation === b.rotation &&
  a.restarts === b.restarts;
