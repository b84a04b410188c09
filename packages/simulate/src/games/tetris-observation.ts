import type { Position } from '@recreo/core';
import { pieceCells, rulesOf, type ActivePiece, type Pose, type View } from '@recreo/tetris';
import { part, type EncoderOutput, type Part } from '../env/encoding';

/** A cell of the stack, and one of the piece in play. */
const STACK = 1;
const ACTIVE = 2;
export const MAX_COUNTER = 255;
const ROTATIONS = [0, 1, 2, 3] as const;

/** A piece in one rotation, measured from the top left of its box. */
function measure(turns: readonly Position[][], rotation: number, columns: number) {
  const cells = turns[rotation]!;
  return {
    cells,
    /** The same, as steps along the board's part. */
    offsets: cells.map(({ row, column }) => row * columns + column),
    top: cells[0]!.row,
    bottom: cells.at(-1)!.row,
    left: Math.min(...cells.map(({ column }) => column)),
    right: Math.max(...cells.map(({ column }) => column)),
    isSymmetric: new Set(turns.map((turn) => JSON.stringify(turn))).size === 1,
  };
}

/** What an observation's size depends on, from the first view of a game. */
export function layoutOf(start: View) {
  const { rows, columns, preview, pieces } = rulesOf(start);
  const letters = Object.keys(pieces!);
  const shapes = letters.flatMap((piece) => {
    const turns = ROTATIONS.map((rotation) => pieceCells(piece, rotation, start));
    return ROTATIONS.map((rotation) => measure(turns, rotation, columns));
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
  const { height, rowsAbove, columns, letters, showsQueue, numberOf, shapeOf } = layout;
  const pieces = startOf('pieces');
  const bag = startOf('bag');
  const rotation = startOf('rotation');
  const flags = startOf('flags');
  const counters = startOf('counters');
  const queue = showsQueue ? startOf('queue') : undefined;
  /** The rows of the stack and the cells of the piece as they were last written. */
  const shown = Array<string>(height).fill('');
  let covered: readonly number[] = [];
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
    for (let i = 0; i < 4; i++) values[rotation + i] = +(i === active.rotation);
    values[counters + 2] = Math.min(active.rested, MAX_COUNTER);
    values[counters + 3] = Math.min(active.restarts, MAX_COUNTER);
  }

  function write(view: View): void {
    cover(0);
    covered = [];
    for (let row = 0; row < height; row++) {
      const index = row - height + view.board.length;
      const text = index < 0 ? '' : view.board[index]!;
      if (text === shown[row]) continue;
      shown[row] = text;
      for (let column = 0; column < columns; column++) {
        values[row * columns + column] = +(text !== '' && text[column] !== '.');
      }
    }
    for (let i = pieces; i < values.length; i++) values[i] = 0;
    if (view.active) movePiece(view.active);
    if (view.active) values[pieces + numberOf(view.active.piece)] = 1;
    if (view.held) values[pieces + letters.length + numberOf(view.held)] = 1;
    for (let i = 0; i < view.preview.length; i++) {
      values[pieces + (2 + i) * letters.length + numberOf(view.preview[i]!)] = 1;
    }
    for (const piece of view.bag) values[bag + numberOf(piece)] = 1;
    values[flags] = +(view.hold === 'ready');
    values[flags + 1] = +view.backToBack;
    values[counters] = Math.min(view.level, MAX_COUNTER);
    values[counters + 1] = Math.min(view.combo, MAX_COUNTER);
    if (queue === undefined) return;
    values[queue] = Math.min(view.delay ?? 0, MAX_COUNTER);
    values[queue + 1] = Math.min(view.remaining ?? 0, MAX_COUNTER);
  }

  return { write, movePiece, fits };
}
