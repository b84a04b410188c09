// The one definition of a neighbour. The rules ask it a cell at a time, and a `Grid` tabulates it.
import type { Position } from '@recreo/core';
import { widthOf } from './board';
import { rulesOf } from './rules';
import type { Offset, Variant } from './types';

/** In reading order, which is that of a flood. Those of hexagons are for an even row. */
// prettier-ignore
export const OFFSETS = {
  square: [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]],
  cross: [[-1, 0], [0, -1], [0, 1], [1, 0]],
  knight: [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]],
  hex: [[-1, -1], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 0]],
} as const;

/** Which places of a rectangle are neighbours. Some may be gaps, which only a board can tell. */
export class Neighbourhood {
  readonly offsets: readonly Offset[];
  /** Whether the odd rows sit half a cell to the right. */
  readonly staggered: boolean;
  readonly wrap: boolean;

  constructor(
    readonly rows: number,
    readonly columns: number,
    variant: Variant | undefined,
  ) {
    const { neighbours, wrap } = rulesOf({ variant });
    this.offsets = typeof neighbours === 'string' ? OFFSETS[neighbours] : neighbours;
    this.staggered = neighbours === 'hex';
    this.wrap = wrap;
  }

  /** Calls `visit` for each neighbour of a cell. */
  forEach(center: Position, visit: (row: number, column: number) => void): void {
    const { rows, columns, offsets, wrap } = this;
    const shift = this.staggered ? center.row % 2 : 0;
    for (const offset of offsets) {
      const row = center.row + offset[0];
      const column = center.column + offset[1] + (offset[0] && shift);
      if (row >= 0 && row < rows && column >= 0 && column < columns) visit(row, column);
      else if (wrap) visit(modulo(row, rows), modulo(column, columns));
    }
  }

  /** The neighbours of a cell whose mark passes `test`. */
  find(marks: readonly string[], center: Position, test: (mark: string) => boolean): Position[] {
    const found: Position[] = [];
    this.forEach(center, (row, column) => {
      if (test(marks[row]![column]!)) found.push({ row, column });
    });
    return found;
  }

  /** How many neighbours of a cell show `mark`. */
  count(marks: readonly string[], center: Position, mark: string): number {
    const code = mark.charCodeAt(0);
    let count = 0;
    this.forEach(center, (row, column) => {
      if (marks[row]!.charCodeAt(column) === code) count++;
    });
    return count;
  }
}

export const neighbourhoodOf = (board: readonly string[], variant: Variant | undefined) =>
  new Neighbourhood(board.length, widthOf(board), variant);

const modulo = (value: number, size: number): number => ((value % size) + size) % size;
