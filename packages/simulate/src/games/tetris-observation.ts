import type { Position } from '@recreo/core';
import { pieceCells, rulesOf } from '@recreo/tetris';
import type { ActivePiece, Board, Pose, State, View } from '@recreo/tetris';
import { part, type EncoderOutput, type Part } from '../env/encoding';

/** A cell of the stack, and one of the piece in play. */
const STACK = 1;
const ACTIVE = 2;
export const MAX_COUNTER = 255;
/** By character code. A comparison would be mispredicted on every other cell. */
const IS_FILLED = new Uint8Array(128).fill(1).with('.'.charCodeAt(0), 0);

const NO_CELLS: readonly number[] = [];
const ROTATIONS = [0, 1, 2, 3] as const;

/** A piece in one rotation, measured from the top left of its box. */
function measure(cells: readonly Position[], columns: number, isSymmetric: boolean) {
  return {
    cells,
    isSymmetric,
    /** The same, as steps along the board's part. */
    offsets: cells.map(({ row, column }) => row * columns + column),
    top: cells[0]!.row,
    bottom: cells.at(-1)!.row,
    left: Math.min(...cells.map(({ column }) => column)),
    right: Math.max(...cells.map(({ column }) => column)),
  };
}

/** What an observation's size depends on, from the first view of a game. */
export function layoutOf(start: View) {
  const { rows, columns, preview, pieces } = rulesOf(start);
  const letters = Object.keys(pieces!);
  const shapes = letters.flatMap((piece) => {
    const turns = ROTATIONS.map((rotation) => pieceCells(piece, rotation, start));
    const isSymmetric = new Set(turns.map((cells) => JSON.stringify(cells))).size === 1;
    return turns.map((cells) => measure(cells, columns, isSymmetric));
  });
  /** By character code, which is many times as fast as a search. */
  const numbers = new Uint8Array(128);
  letters.forEach((piece, number) => (numbers[piece.charCodeAt(0)] = number));
  const numberOf = (piece: string) => numbers[piece.charCodeAt(0)]!;
  const shapeOf = ({ piece, rotation }: Pose, quarters = 0) =>
    shapes[4 * numberOf(piece) + ((rotation + quarters) & 3)]!;
  // Pieces appear above the field, so the tallest must be seen there.
  const rowsAbove = Math.max(4, ...shapes.map(({ bottom }) => bottom + 1));
  return {
    height: rows + rowsAbove,
    rowsAbove,
    columns,
    preview,
    letters,
    showsQueue: start.delay !== undefined || start.remaining !== undefined,
    isFinite: start.remaining !== undefined,
    numberOf,
    shapeOf,
    cellsOf: (pose: Pose): Position[] =>
      shapeOf(pose).cells.map(({ row, column }) => ({
        row: pose.row + row,
        column: pose.column + column,
      })),
  };
}

type Layout = ReturnType<typeof layoutOf>;

export function partsOf({ height, columns, preview, letters, showsQueue }: Layout): Part[] {
  return [
    part('board', [height, columns], ACTIVE),
    // The piece in play, the held one, then the preview.
    part('pieces', [2 + preview, letters.length]),
    part('bag', [letters.length]),
    part('rotation', [4]),
    // Whether a hold is allowed, and whether a difficult clear would be back to back.
    part('flags', [2]),
    // The level, the combo, the ticks that the piece has rested, and its lock restarts.
    part('counters', [4], MAX_COUNTER),
    // The ticks until the next piece, and the pieces in a finite queue.
    ...(showsQueue ? [part('queue', [2], MAX_COUNTER)] : []),
  ];
}

export function createWriter(layout: Layout, { values, startOf }: EncoderOutput) {
  const { height, rowsAbove, columns, letters, preview, showsQueue, numberOf, shapeOf } = layout;
  const pieces = startOf('pieces');
  const bag = startOf('bag');
  const rotation = startOf('rotation');
  const flags = startOf('flags');
  const counters = startOf('counters');
  const queue = showsQueue ? startOf('queue') : undefined;
  /** The rows of the stack and the cells of the piece as they were last written. */
  const shown = Array<string>(height).fill('');
  let covered = NO_CELLS;
  let corner = 0;

  /** Whether a piece, turned and moved by so much, is clear of the walls and of the rows that are shown. */
  function fits(pose: Pose, quarters: number, down: number, across: number): boolean {
    const { offsets, bottom, left, right } = shapeOf(pose, quarters);
    const row = pose.row + down + rowsAbove;
    const column = pose.column + across;
    if (column + left < 0 || column + right >= columns || row + bottom >= height) return false;
    for (let i = 0; i < offsets.length; i++) {
      const cell = row * columns + column + offsets[i]!;
      if (cell >= 0 && values[cell] === STACK) return false;
    }
    return true;
  }

  /** Writes `value` on the piece's cells, of which some may be above those that are shown. */
  function cover(value: number): void {
    for (let i = 0; i < covered.length; i++) {
      if (corner + covered[i]! >= 0) values[corner + covered[i]!] = value;
    }
  }

  function movePiece(active: ActivePiece): void {
    cover(0);
    covered = shapeOf(active).offsets;
    corner = (active.row + rowsAbove) * columns + active.column;
    cover(ACTIVE);
    values[rotation] = values[rotation + 1] = values[rotation + 2] = values[rotation + 3] = 0;
    values[rotation + active.rotation] = 1;
    values[counters + 2] = Math.min(active.rested, MAX_COUNTER);
    values[counters + 3] = Math.min(active.restarts, MAX_COUNTER);
  }

  function writeStack(board: Board): void {
    cover(0);
    covered = NO_CELLS;
    for (let row = 0; row < height; row++) {
      const index = row - height + board.length;
      const text = index < 0 ? '' : board[index]!;
      if (text === shown[row]) continue;
      shown[row] = text;
      for (let column = 0, i = row * columns; column < columns; column++, i++) {
        values[i] = index < 0 ? 0 : IS_FILLED[text.charCodeAt(column)]!;
      }
    }
  }

  /** Of the `coming` pieces only the preview is written, and of those `inBag` not the order. */
  function write(game: View | State, coming: ArrayLike<string>, inBag: ArrayLike<string>): void {
    const { active, held } = game;
    writeStack(game.board);
    for (let i = pieces; i < counters + 4; i++) values[i] = 0;
    if (active) {
      movePiece(active);
      values[pieces + numberOf(active.piece)] = 1;
    }
    if (held) values[pieces + letters.length + numberOf(held)] = 1;
    for (let i = 0; i < preview && i < coming.length; i++) {
      values[pieces + (2 + i) * letters.length + numberOf(coming[i]!)] = 1;
    }
    for (let i = 0; i < inBag.length; i++) values[bag + numberOf(inBag[i]!)] = 1;
    values[flags] = +(game.hold === 'ready');
    values[flags + 1] = +game.backToBack;
    values[counters] = Math.min(game.level, MAX_COUNTER);
    values[counters + 1] = Math.min(game.combo, MAX_COUNTER);
    if (queue === undefined) return;
    const remaining = 'queue' in game ? game.queue.length : game.remaining!;
    values[queue] = Math.min(game.delay ?? 0, MAX_COUNTER);
    values[queue + 1] = layout.isFinite ? Math.min(remaining, MAX_COUNTER) : 0;
  }

  return {
    writeView: (view: View) => write(view, view.preview, view.bag),
    /** The same without a view, which would take as long to make as all the rest. */
    writeState: (state: State) =>
      write(state, state.queue, state.randomizer === 'bag' ? state.bag : ''),
    movePiece,
    fits,
  };
}
