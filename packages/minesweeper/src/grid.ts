import type { Position } from '@recreo/core';
import { GAP, widthOf } from './board';
import { Neighbourhood } from './neighbourhood';
import type { Variant } from './types';

/**
 * Numbers the places of a board for typed arrays, and tabulates their neighbours. The numbering
 * leaves a frame one place wide, and no-guess deals draw from it, so it is part of the rules.
 */
export class Grid extends Neighbourhood {
  /** The offset from a cell to the one below it. */
  readonly stride = this.columns + 2;
  /** The length of an array that has a place for each cell and for the frame. */
  readonly length = (this.rows + 2) * this.stride;
  /** For each cell, what to add to its number for those of its neighbours, gaps among them. */
  readonly around = this.tabulate();

  cellAt(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  /** Whether two cells are neighbours. */
  touch(a: number, b: number): boolean {
    const around = this.around[a]!;
    // It is hot, and on so short a list `includes` is slower.
    for (let i = 0; i < around.length; i++) if (a + around[i]! === b) return true;
    return false;
  }

  /** The neighbours of `cell` that have `value` in `values`. */
  neighboursWith(values: Uint8Array, value: number, cell: number): number[] {
    const found: number[] = [];
    const around = this.around[cell]!;
    for (let i = 0; i < around.length; i++) {
      if (values[cell + around[i]!] === value) found.push(cell + around[i]!);
    }
    return found;
  }

  /** The cells of a board or a layout, in reading order and without its gaps. */
  cellsOf(board: readonly string[]): number[] {
    const cells: number[] = [];
    board.forEach((marks, row) => {
      for (let column = 0; column < this.columns; column++) {
        if (marks[column] !== GAP) cells.push(this.cellAt(row, column));
      }
    });
    return cells;
  }

  /**
   * Clears `start` in `marked`, and all the marked cells that it is linked to, and counts them. With
   * `spreads`, only the cells that it marks are links.
   */
  erase(marked: Uint8Array, start: number, spreads?: Uint8Array): number {
    const reached = [start];
    marked[start] = 0;
    // The list grows while it is walked.
    for (const cell of reached) {
      if (spreads?.[cell] === 0) continue;
      const around = this.around[cell]!;
      for (let i = 0; i < around.length; i++) {
        const neighbour = cell + around[i]!;
        if (!marked[neighbour]) continue;
        marked[neighbour] = 0;
        reached.push(neighbour);
      }
    }
    return reached.length;
  }

  private tabulate(): readonly (readonly number[])[] {
    const around = new Array<number[]>(this.length);
    const reach = Math.max(...this.offsets.flat());
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const cell = this.cellAt(row, column);
        // Out of reach of both ends, the cells of a row share one list.
        const isLikeLast = column > reach && column < this.columns - reach;
        const offsets = (around[cell] = isLikeLast ? around[cell - 1]! : []);
        if (!isLikeLast)
          this.forEach({ row, column }, (r, c) => offsets.push(this.cellAt(r, c) - cell));
      }
    }
    return around;
  }
}

export function positionOf({ stride }: Grid, cell: number): Position {
  return { row: Math.floor(cell / stride) - 1, column: (cell % stride) - 1 };
}

let last: { readonly key: string; readonly grid: Grid } | undefined;

/** The grid of a board. The last one is kept, since the solver asks for it at every move. */
export function gridOf(board: readonly string[], variant: Variant | undefined): Grid {
  const key = [board.length, widthOf(board), variant?.wrap, variant?.neighbours].join();
  if (last?.key !== key) last = { key, grid: new Grid(board.length, widthOf(board), variant) };
  return last.grid;
}
