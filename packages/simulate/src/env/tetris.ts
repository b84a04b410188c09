import { PIECES, rulesOf, type Piece, type RuleSet, type View } from '@recreo/tetris';
import type { LivePlacement } from '@recreo/tetris/solver';
import { placementsWithHold } from '../placements';
import { lengthOf, part, thenWait, type Encoding, type Observation, type Part } from './encoding';

/** The rows above the field that are shown, since pieces appear there. */
const ROWS_ABOVE = 4;
const MAX_COUNTER = 255;
const KEYS = ['tick', 'left', 'right', 'softDrop', 'hardDrop', 'rotateCw', 'rotateCcw', 'hold'];
const SPINS = ['none', 'mini', 'full'];

/** An action is a key or none, and then the step's ticks pass. */
export function encodeTetrisKeys(start: View, ticks = 1): Encoding<View> {
  const rules = rulesOf(start);
  const keys = rules.halfTurns ? [...KEYS, 'rotate180'] : KEYS;
  const numbers = new Map(keys.map((type, i) => [type, i]));
  const meanings = keys.map((type) => thenWait(type === 'tick' ? [] : [{ type }], ticks));
  return {
    dtype: 'uint8',
    parts: partsOf(rules),
    actionCount: keys.length,
    maxSteps: 108_000,
    create(observation, mask) {
      const write = createWriter(rules, observation);
      return {
        observe(view, listed) {
          write(view);
          for (let key = 0; key < keys.length; key++) mask[key] = 0;
          for (const { type } of listed()) mask[numbers.get(type)!] = 1;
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
  const [rows, columns] = [rules.rows + ROWS_ABOVE, rules.columns];
  return {
    dtype: 'uint8',
    parts: partsOf(rules),
    actionCount: lengthOf([rules.hold ? 2 : 1, 4, rows, columns]),
    maxSteps: 10_000,
    create(observation, mask) {
      const write = createWriter(rules, observation);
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

function partsOf({ rows, columns, preview }: RuleSet): Part[] {
  return [
    part('board', [rows + ROWS_ABOVE, columns]),
    part('active', [rows + ROWS_ABOVE, columns]),
    // The piece in play, the held one, then the preview.
    part('pieces', [2 + preview, PIECES.length]),
    part('bag', [PIECES.length]),
    part('rotation', [4]),
    // Whether a hold is allowed, and whether a difficult clear would be back to back.
    part('flags', [2]),
    // The level, the combo, the ticks that the piece has rested, and its lock restarts.
    part('counters', [4], MAX_COUNTER),
  ];
}

function createWriter({ rows, columns }: RuleSet, observation: Observation): (view: View) => void {
  const { values } = observation;
  const [, active, pieces, bag, rotation, flags, counters] = observation.starts as Seven<number>;
  const height = rows + ROWS_ABOVE;
  // Most steps change no row of the stack, so only those that differ are written.
  const shown = Array<string>(height).fill('');
  return (view) => {
    for (let row = 0; row < height; row++) {
      const index = row - height + view.board.length;
      const text = index < 0 ? '' : view.board[index]!;
      if (text === shown[row]) continue;
      shown[row] = text;
      for (let column = 0; column < columns; column++) {
        values[row * columns + column] = +(text !== '' && text[column] !== '.');
      }
    }
    values.fill(0, active);
    if (view.active) {
      for (const { row, column } of view.active.cells) {
        if (row >= -ROWS_ABOVE) values[active + (row + ROWS_ABOVE) * columns + column] = 1;
      }
      values[pieces + numberOf(view.active.piece)] = 1;
      values[rotation + view.active.rotation] = 1;
      values[counters + 2] = Math.min(view.active.rested, MAX_COUNTER);
      values[counters + 3] = Math.min(view.active.restarts, MAX_COUNTER);
    }
    if (view.held) values[pieces + PIECES.length + numberOf(view.held)] = 1;
    for (let i = 0; i < view.preview.length; i++) {
      values[pieces + (2 + i) * PIECES.length + numberOf(view.preview[i]!)] = 1;
    }
    for (const piece of view.bag) values[bag + numberOf(piece)] = 1;
    values[flags] = +(view.hold === 'ready');
    values[flags + 1] = +view.backToBack;
    values[counters] = Math.min(view.level, MAX_COUNTER);
    values[counters + 1] = Math.min(view.combo, MAX_COUNTER);
  };
}

/** By character code, which is many times as fast as a search. */
const NUMBERS = Uint8Array.from({ length: 128 }, (_, code) =>
  PIECES.findIndex((piece) => piece.charCodeAt(0) === code),
);

const numberOf = (piece: Piece) => NUMBERS[piece.charCodeAt(0)]!;

type Seven<T> = [T, T, T, T, T, T, T];
