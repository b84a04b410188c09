// Reveals on bytes that are changed in place, for a caller that plays many games and keeps no states.
import { checkInteger } from '@recreo/core/authoring';
import { areaOf, findMarks, GAP, HIDDEN, MINE, QUESTION } from '../board';
import { layMines } from '../deal';
import { gridOf, positionOf, type Grid } from '../grid';
import type { State } from '../types';

/** What a playout keeps up to date, with a number for each place in reading order. */
export interface PlayoutArrays {
  /** 0 to 8 for a revealed cell, 9 for a hidden one, 10 for a flag or a mine that is shown, and 11 for a gap. */
  readonly cells: Uint8Array;
  /** 1 for each cell that can be revealed. */
  readonly mask: Uint8Array;
}

const IS_HIDDEN = 9;
const IS_MINE = 10;
const IS_GAP = 11;

/** By character code. */
const VALUES = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => {
  const mark = String.fromCharCode(code);
  if (mark === HIDDEN || mark === QUESTION) return IS_HIDDEN;
  return mark === GAP ? IS_GAP : /[0-8]/.test(mark) ? Number(mark) : IS_MINE;
});

/** A game of reveals that is played in place, several times as fast as by `step`. */
export class Playout {
  /** The safe cells that are revealed. */
  score = 0;
  status: State['status'] = 'lost';

  private readonly cells: Uint8Array;
  private readonly mask: Uint8Array;
  private start!: State;
  private grid!: Grid;
  /** By the grid's numbers, once the mines are laid. */
  private isMine: Uint8Array | undefined;

  constructor({ cells, mask }: PlayoutArrays) {
    checkInteger('The length of the mask', mask.length, cells.length, cells.length);
    this.cells = cells;
    this.mask = mask;
  }

  /** Starts from a state, whose board has as many places as the arrays. */
  load(state: State): void {
    const { cells, mask } = this;
    const { board, layout } = state;
    checkInteger('The places of the board', areaOf(board), cells.length, cells.length);
    const grid = gridOf(board, state.variant);
    const { columns } = grid;
    board.forEach((marks, row) => {
      for (let column = 0, i = row * columns; column < columns; column++, i++) {
        cells[i] = VALUES[marks.charCodeAt(column)]!;
        mask[i] = +(cells[i] === IS_HIDDEN);
      }
    });
    this.start = state;
    this.grid = grid;
    this.score = state.revealed;
    this.status = state.status;
    this.isMine = layout ? new Uint8Array(grid.length) : undefined;
    for (const { row, column } of findMarks(layout ?? [], MINE))
      this.isMine![grid.cellAt(row, column)] = 1;
  }

  /** Reveals a cell, if it can be. */
  play(index: number): void {
    const { cells, mask, grid, start } = this;
    if (this.status !== 'playing' || !mask[index]) return;
    const first = grid.cellAt(Math.floor(index / grid.columns), index % grid.columns);
    const isMine = (this.isMine ??= layMines(start, grid, positionOf(grid, first)));
    if (isMine[first]) {
      this.end('lost', isMine);
      return;
    }
    mask[index] = 0;
    const reached = [first];
    // The list grows while it is walked.
    for (const cell of reached) {
      const around = grid.around[cell]!;
      let count = 0;
      for (let i = 0; i < around.length; i++) count += isMine[cell + around[i]!]!;
      cells[this.indexOf(cell)] = count;
      for (let i = 0; count === 0 && i < around.length; i++) {
        const next = this.indexOf(cell + around[i]!);
        if (mask[next]) reached.push(cell + around[i]!);
        mask[next] = 0;
      }
    }
    this.score += reached.length;
    if (this.score + start.mines + (start.gaps ?? 0) === cells.length) this.end('won', isMine);
  }

  private end(status: 'won' | 'lost', isMine: Uint8Array): void {
    this.status = status;
    this.mask.fill(0);
    for (let cell = 0; cell < isMine.length; cell++) {
      if (isMine[cell]) this.cells[this.indexOf(cell)] = IS_MINE;
    }
  }

  /** The grid's numbers count a frame around the board. */
  private indexOf(cell: number): number {
    const { stride, columns } = this.grid;
    return cell - columns - 1 - 2 * ((cell / stride) | 0);
  }
}
