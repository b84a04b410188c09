import type { Tagged } from '@recreo/core';
import { rulesOf, type State, type View } from '@recreo/tetris';
import type { LivePlacement } from '@recreo/tetris/solver';
import { placementsWithHold } from '../placements';
import { lengthOf, thenWait, type Encoding } from './encoding';
import { createWriter, partsOf, ROWS_ABOVE } from './tetris-observation';

const KEYS = ['tick', 'left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'hold'];
const LISTED = [...KEYS.slice(1), 'tick', 'rotate180'];
const SPINS = ['none', 'mini', 'full'];

/** An action is a key or none, and then the step's ticks pass. */
export function encodeTetrisKeys(start: View, ticks = 1): Encoding<View> {
  const rules = rulesOf(start);
  const keys = rules.halfTurns ? [...KEYS, 'rotate180'] : KEYS;
  const order = LISTED.filter((type) => keys.includes(type));
  const numbers = order.map((type) => keys.indexOf(type));
  const meanings = keys.map((type) => thenWait(type === 'tick' ? [] : [{ type }], ticks));
  return {
    dtype: 'uint8',
    parts: partsOf(rules),
    actionCount: keys.length,
    maxSteps: 108_000,
    create(observation, mask) {
      const writer = createWriter(rules, observation);
      const writeMask = (listed: readonly Tagged[]) => {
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
        follow({ active, board, hold, lines }: State, before: State, listed) {
          const isSamePiece =
            board === before.board && hold === before.hold && lines === before.lines;
          if (!active || !isSamePiece) return false;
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
 * left column of its cells. Of the ways to one place, it takes that with the best spin.
 */
export function encodeTetrisPlacements(start: View, ticks = 0): Encoding<View> {
  const rules = rulesOf(start);
  const rows = rules.rows + ROWS_ABOVE;
  const columns = rules.columns;
  return {
    dtype: 'uint8',
    parts: partsOf(rules),
    actionCount: lengthOf([rules.hold ? 2 : 1, 4, rows, columns]),
    maxSteps: 10_000,
    create(observation, mask) {
      const { write } = createWriter(rules, observation);
      const routes = new Map<number, LivePlacement>();
      return {
        observe(view) {
          write(view);
          mask.fill(0);
          routes.clear();
          for (const placement of placementsWithHold(view)) {
            const { actions, cells, pose, spin } = placement;
            const row = cells[0]!.row + ROWS_ABOVE;
            const column = Math.min(...cells.map((cell) => cell.column));
            const layer = (actions[0]!.type === 'hold' ? 4 : 0) + pose.rotation;
            const index = (layer * rows + row) * columns + column;
            const rival = routes.get(index);
            if (row < 0 || (rival && SPINS.indexOf(rival.spin) > SPINS.indexOf(spin))) continue;
            routes.set(index, placement);
            mask[index] = 1;
          }
        },
        decode: (index) => thenWait(routes.get(index)?.actions ?? [], ticks),
      };
    },
  };
}
