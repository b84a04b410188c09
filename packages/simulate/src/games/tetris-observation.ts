import { pieceCells, rulesOf, type ActivePiece, type View } from '@recreo/tetris';
import { part, type EncoderOutput, type Part } from '../env/encoding';

/** A cell of the piece in play. One of the stack is 1. */
const ACTIVE = 2;
const MAX_COUNTER = 255;
const ROTATIONS = [0, 1, 2, 3] as const;

/** What an observation's size depends on, from the first view of a game. */
export function layoutOf(start: View) {
  const { rows, columns, preview, pieces } = rulesOf(start);
  const letters = Object.keys(pieces!);
  const shapes = letters.map((piece) => ROTATIONS.map((turn) => pieceCells(piece, turn, start)));
  // Pieces appear above the field, so the tallest must be seen there.
  const rowsAbove = Math.max(4, ...shapes.flat(2).map(({ row }) => row + 1));
  const showsQueue = start.delay !== undefined || start.remaining !== undefined;
  return { height: rows + rowsAbove, rowsAbove, columns, preview, letters, shapes, showsQueue };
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
  const { height, rowsAbove, columns, letters, shapes, showsQueue } = layout;
  /** By character code, which is many times as fast as a search. */
  const numbers = new Uint8Array(128);
  letters.forEach((piece, number) => (numbers[piece.charCodeAt(0)] = number));
  const numberOf = (piece: string) => numbers[piece.charCodeAt(0)]!;
  const pieces = startOf('pieces');
  const bag = startOf('bag');
  const rotation = startOf('rotation');
  const flags = startOf('flags');
  const counters = startOf('counters');
  const queue = showsQueue ? startOf('queue') : undefined;
  /** The rows of the stack and the cells of the piece as they were last written. */
  const shown = Array<string>(height).fill('');
  const covered = Array<number>(Math.max(...shapes.flat().map(({ length }) => length))).fill(0);

  function movePiece(active: ActivePiece | null): void {
    for (const cell of covered) if (values[cell] === ACTIVE) values[cell] = 0;
    if (!active) return;
    const cells = shapes[numberOf(active.piece)]![active.rotation]!;
    for (let i = 0; i < cells.length; i++) {
      const row = active.row + cells[i]!.row + rowsAbove;
      if (row >= 0) {
        covered[i] = row * columns + active.column + cells[i]!.column;
        values[covered[i]!] = ACTIVE;
      }
    }
    for (let i = 0; i < 4; i++) values[rotation + i] = +(i === active.rotation);
    values[counters + 2] = Math.min(active.rested, MAX_COUNTER);
    values[counters + 3] = Math.min(active.restarts, MAX_COUNTER);
  }

  function write(view: View): void {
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
    movePiece(view.active);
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

  return { write, movePiece };
}
