// Boards, pieces and kicks as the WebAssembly move generator reads them. The layout is described
// in `assembly/moves/geometry.ts`.
import { COLUMNS } from '../board';
import { kicksFor } from '../kicks';
import { PIECES, rotationsOf, turned } from '../pieces';
import { GUIDELINE } from '../rules';
import { spawnColumn } from '../spawn';
import type { Board, Kicks, Piece, Rotation } from '../types';

/** Offsets and sizes, in words of four bytes. */
const FOOTPRINT = { cells: 4, profile: 24, turns: 36, words: 140 };
const TURN_WORDS = 52;
const ROTATION_STRIDE = 24;
const WORD = 4;

/** The most shifts that a turn has room for. */
export const MAX_SHIFTS = 16;

/** A board's columns and its two words of wall. */
export const BOARD_WORDS = COLUMNS + 2;

/** Cells above this height are left out, so that a piece on top of them still fits in a word. */
export const MAX_HEIGHT = 26;

const ROTATIONS = [0, 1, 2, 3] as const;

/** Writes the footprints of the seven pieces at `address`. */
export function writeFootprints(memory: ArrayBuffer, address: number, kicks: Kicks): void {
  const words = new Int32Array(memory, address, PIECES.length * 4 * FOOTPRINT.words).fill(0);
  PIECES.forEach((piece, index) => {
    for (const rotation of ROTATIONS) {
      const start = (index * 4 + rotation) * FOOTPRINT.words;
      writeFootprint(words.subarray(start), piece, rotation, kicks);
    }
  });
}

/** A board of 10 columns, as words. */
export function toColumns(board: Board): Int32Array {
  const columns = new Int32Array(BOARD_WORDS).fill(-1, COLUMNS);
  for (const row of board.slice(-MAX_HEIGHT)) {
    for (let x = 0; x < COLUMNS; x++) columns[x] = (columns[x]! << 1) | Number(row[x] !== '.');
  }
  return columns;
}

function writeFootprint(words: Int32Array, piece: Piece, rotation: Rotation, kicks: Kicks): void {
  const rules = { ...GUIDELINE, kicks };
  const shapes = rotationsOf(rules, piece);
  const shape = shapes[rotation]!;
  const distinct = new Set(shapes.map(({ outline }) => outline)).size;
  words.set([distinct, spawnColumn(rules, shapes[0]!)]);
  shape.cells.forEach(({ row, column }, i) => {
    const x = column - shape.left;
    const y = shape.bottom - row;
    words.set([x * WORD, y], FOOTPRINT.cells + 2 * i);
    words[FOOTPRINT.profile + x]! |= 1 << y;
  });
  ([1, -1] as const).forEach((direction, i) => {
    const from = turned(rotation, direction === 1 ? -1 : 1);
    const before = shapes[from]!;
    // A turn that moves no cell leads nowhere new.
    const tried = shape.isSymmetric ? [] : kicksFor(rules, { piece, rotation: from }, direction);
    const shifts = tried.map(([x, y]) => {
      const slots = (rotation - from) * ROTATION_STRIDE + x + shape.left - before.left;
      const rise = y + before.bottom - shape.bottom;
      return [slots * WORD, Math.max(0, rise), Math.max(0, -rise)];
    });
    words.set([shifts.length, ...shifts.flat()], FOOTPRINT.turns + i * TURN_WORDS);
  });
}
