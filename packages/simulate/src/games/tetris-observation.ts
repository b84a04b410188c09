import { pieceCells, PIECES } from '@recreo/tetris';
import type { ActivePiece, Piece, RuleSet, View } from '@recreo/tetris';
import { part, type EncoderOutput, type Part } from '../env/encoding';

/** The rows above the field that are shown, since pieces appear there. */
export const ROWS_ABOVE = 4;
/** A cell of the piece in play. One of the stack is 1. */
const ACTIVE = 2;
const MAX_COUNTER = 255;

/** By character code, which is many times as fast as a search. */
const NUMBERS = Uint8Array.from({ length: 128 }, (_, code) =>
  PIECES.findIndex((piece) => piece.charCodeAt(0) === code),
);

const numberOf = (piece: Piece) => NUMBERS[piece.charCodeAt(0)]!;

/** The cells of each piece in each rotation. */
const SHAPES = PIECES.map((piece) =>
  ([0, 1, 2, 3] as const).map((rotation) => pieceCells(piece, rotation)),
);

export function partsOf({ rows, columns, preview }: RuleSet): Part[] {
  return [
    part('board', [rows + ROWS_ABOVE, columns], ACTIVE),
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

export function createWriter({ rows, columns }: RuleSet, { values, startOf }: EncoderOutput) {
  const pieces = startOf('pieces');
  const bag = startOf('bag');
  const rotation = startOf('rotation');
  const flags = startOf('flags');
  const counters = startOf('counters');
  const height = rows + ROWS_ABOVE;
  /** The rows of the stack and the cells of the piece as they were last written. */
  const shown = Array<string>(height).fill('');
  const covered = [0, 0, 0, 0];

  function movePiece(active: ActivePiece | null): void {
    for (const cell of covered) if (values[cell] === ACTIVE) values[cell] = 0;
    if (!active) return;
    const cells = SHAPES[numberOf(active.piece)]![active.rotation]!;
    for (let i = 0; i < 4; i++) {
      const row = active.row + cells[i]!.row + ROWS_ABOVE;
      if (row >= 0) {
        covered[i] = row * columns + active.column + cells[i]!.column;
        values[covered[i]!] = ACTIVE;
      }
      values[rotation + i] = +(i === active.rotation);
    }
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
    if (view.held) values[pieces + PIECES.length + numberOf(view.held)] = 1;
    for (let i = 0; i < view.preview.length; i++) {
      values[pieces + (2 + i) * PIECES.length + numberOf(view.preview[i]!)] = 1;
    }
    for (const piece of view.bag) values[bag + numberOf(piece)] = 1;
    values[flags] = +(view.hold === 'ready');
    values[flags + 1] = +view.backToBack;
    values[counters] = Math.min(view.level, MAX_COUNTER);
    values[counters + 1] = Math.min(view.combo, MAX_COUNTER);
  }

  return { write, movePiece };
}
