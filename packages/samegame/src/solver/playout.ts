// The rules on bytes that are changed in place, for a caller that plays many games and keeps no states.
import { checkInteger } from '@recreo/core/authoring';
import { COLORS, toRows, widthOf } from '../board';
import { rulesOf } from '../rules';
import { deductionFor, pointsFor } from '../scoring';
import type { State } from '../types';
import { status } from '../view';

/** What a playout keeps up to date, with a number for each cell in reading order. */
export interface PlayoutArrays {
  /** 0 for no tile, and the colours from 1. */
  readonly cells: Uint8Array;
  /** 1 for each tile of a block. */
  readonly mask: Uint8Array;
}

/** A game that is played in place, several times as fast as by `step`. */
export class Playout {
  score = 0;
  status: 'playing' | 'won' | 'lost' = 'lost';

  private readonly cells: Uint8Array;
  private readonly mask: Uint8Array;
  private readonly block: Int32Array;
  private rules = rulesOf({});
  private columns = 1;

  constructor({ cells, mask }: PlayoutArrays) {
    this.cells = cells;
    this.mask = mask;
    this.block = new Int32Array(
      checkInteger('The length of the mask', mask.length, cells.length, cells.length),
    );
  }

  /** Starts from a state, whose board has as many cells as the arrays. */
  load(state: State): void {
    const { cells } = this;
    const { board } = state;
    const columns = widthOf(board);
    checkInteger('The cells of the board', board.length * columns, cells.length, cells.length);
    board.forEach((tiles, row) => {
      for (let column = 0; column < columns; column++) {
        cells[row * columns + column] = Math.max(0, tiles.charCodeAt(column) - BEFORE_COLORS);
      }
    });
    this.columns = columns;
    this.rules = rulesOf(state);
    this.score = state.score;
    this.status = status(state);
    this.mark(0, columns - 1, cells.length);
  }

  /** Removes the block at a cell, if there is one. */
  play(cell: number): void {
    const { cells, mask, columns, rules } = this;
    if (!mask[cell]) return;
    const size = this.erase(cell);
    let left = columns;
    let right = 0;
    let end = 0;
    for (let i = 0; i < size; i++) {
      const erased = this.block[i]!;
      left = Math.min(left, erased % columns);
      right = Math.max(right, erased % columns);
      end = Math.max(end, erased - (erased % columns) + columns);
    }
    for (let column = left; column <= right; column++) this.fall(end - columns + column);
    if (end === cells.length && this.closeColumns(left, right)) right = columns - 1;
    this.mark(
      Math.max(left - 1, 0),
      Math.min(right + 1, columns - 1),
      Math.min(end + columns, cells.length),
    );

    const isEmpty = cells[cells.length - columns] === 0;
    this.score += pointsFor(size, isEmpty, rules);
    // Pairs are commonest near the floor.
    if (mask.lastIndexOf(1) >= 0) return;
    this.status = isEmpty ? 'won' : 'lost';
    if (!rules.deduction) return;
    const tiles = Array.from(cells, (color) => COLORS[color - 1] ?? '.');
    this.score -= deductionFor(toRows(tiles, columns), rules);
  }

  /** Empties the block at `start`, lists its cells in `block`, and counts them. */
  private erase(start: number): number {
    const { cells, block, columns } = this;
    const color = cells[start];
    let size = 0;
    const visit = (cell: number) => {
      if (cells[cell] !== color) return;
      cells[cell] = 0;
      block[size++] = cell;
    };
    visit(start);
    for (let i = 0; i < size; i++) {
      const cell = block[i]!;
      if (cell >= columns) visit(cell - columns);
      if (cell + columns < cells.length) visit(cell + columns);
      if (cell % columns > 0) visit(cell - 1);
      if (cell % columns < columns - 1) visit(cell + 1);
    }
    return size;
  }

  /** Lets the tiles above a cell fall to it. */
  private fall(bottom: number): void {
    const { cells, columns } = this;
    for (let from = bottom, to = bottom; from >= 0; from -= columns) {
      const color = cells[from]!;
      cells[from] = 0;
      cells[to] = color;
      if (color !== 0) to -= columns;
    }
  }

  /** Closes the empty columns from `left` to `right`, and says whether there were any. */
  private closeColumns(left: number, right: number): boolean {
    const { cells, columns } = this;
    const floor = cells.length - columns;
    let to = left;
    while (to <= right && cells[floor + to] !== 0) to++;
    if (to > right) return false;
    for (let from = to + 1; from < columns; from++) {
      if (cells[floor + from] === 0) continue;
      for (let row = floor; row >= 0 && cells[row + from] !== 0; row -= columns) {
        cells[row + to] = cells[row + from]!;
        cells[row + from] = 0;
      }
      to++;
    }
    return true;
  }

  /** Writes the mask of some columns, in the rows before the cell `end`. */
  private mark(left: number, right: number, end: number): void {
    const { cells, mask, columns } = this;
    for (let row = 0; row < end; row += columns) {
      for (let column = left, i = row + left; column <= right; column++, i++) {
        const color = cells[i]!;
        let touches = 0;
        if (column > 0) touches |= isSame(cells[i - 1]!, color);
        if (column < columns - 1) touches |= isSame(cells[i + 1]!, color);
        if (row > 0) touches |= isSame(cells[i - columns]!, color);
        if (i + columns < cells.length) touches |= isSame(cells[i + columns]!, color);
        mask[i] = touches & ~isSame(color, 0);
      }
    }
  }
}

/** The character code before that of `A`. */
const BEFORE_COLORS = 64;

/** 1 or 0, without a branch, which would be mispredicted on every other tile. */
const isSame = (a: number, b: number) => ((a ^ b) - 1) >>> 31;
