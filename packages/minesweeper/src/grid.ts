import type { Position } from '@recreo/core';

/**
 * Numbers the cells of a board for typed arrays. A frame one cell wide goes round the board, so
 * that every cell has eight neighbours at fixed offsets and no loop tests for an edge.
 */
export class Grid {
  /** The offset from a cell to the one below it. */
  readonly stride: number;
  /** The length of an array that has a place for each cell and for the frame. */
  readonly length: number;
  /** The offsets from a cell to its neighbours. */
  readonly around: readonly number[];

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    const stride = columns + 2;
    this.stride = stride;
    this.length = (rows + 2) * stride;
    this.around = [-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1];
  }

  cellAt(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.stride) - 1, column: (cell % this.stride) - 1 };
  }

  /** Whether two cells are neighbours. */
  touch(a: number, b: number): boolean {
    const distance = Math.abs(a - b);
    return distance === 1 || Math.abs(distance - this.stride) <= 1;
  }

  /** The neighbours of `cell` that have `value` in `values`. */
  neighborsWith(values: Uint8Array, value: number, cell: number): number[] {
    const found: number[] = [];
    for (const offset of this.around)
      if (values[cell + offset] === value) found.push(cell + offset);
    return found;
  }

  /** The cells of the board, in reading order. */
  cells(): number[] {
    const cells: number[] = [];
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) cells.push(this.cellAt(row, column));
    }
    return cells;
  }
}
