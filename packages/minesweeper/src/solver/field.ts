// The first step of every question: what single numbers settle. What is left are clues, each saying
// how many of some unknown cells are mines. Those cells are the frontier; the rest are the interior.
import { GameError } from '@recreo/core';
import { gridOf, positionOf, type Grid } from '../grid';
import type { Puzzle } from '../types';

// What is known of a cell. The frame and the gaps are 0.
export const NUMBER = 1;
export const UNKNOWN = 2;
export const KNOWN_MINE = 3;
/** Hidden, but certain to be safe. */
const KNOWN_SAFE = 4;

const ZERO_CODE = 48;
const MINE_CODE = 42;
const GAP_CODE = 45;
const EXPLODED_CODE = 88;

/** What a number says: so many of these unknown cells are mines. */
export interface Clue {
  readonly cells: readonly number[];
  readonly mines: number;
}

/** A position, with every cell decided that the numbers settle one at a time. */
export class Field {
  readonly grid: Grid;
  /** What is known of each cell. */
  readonly known: Uint8Array;
  /** The hidden cells that are certain to be safe. */
  readonly safe: number[] = [];
  /** How many cells are unknown, and how many mines they hold. */
  unknown = 0;
  mines: number;
  /** Whether the position shows no number and no mine. */
  isUntouched = true;

  /** For each cell, how many of its neighbours are unknown. */
  private readonly unknownAround: Int8Array;
  /** For each number, how many of those are mines. */
  private readonly minesAround: Int8Array;
  /** The numbers that had an unknown neighbour when they were read. */
  private readonly numbers: number[] = [];

  /** It throws if a number contradicts its neighbours. */
  constructor({ rows, mines, variant }: Puzzle) {
    const grid = gridOf(rows, variant);
    this.grid = grid;
    this.mines = mines;
    // One allocation for the three, since a bot makes a field at every move.
    const { length } = grid;
    const memory = new ArrayBuffer(3 * length);
    this.known = new Uint8Array(memory, 0, length);
    this.unknownAround = new Int8Array(memory, length, length);
    this.minesAround = new Int8Array(memory, 2 * length, length);

    const shownMines = this.read(rows);
    const pending = this.countUnknown();
    for (const cell of shownMines) this.decide(cell, KNOWN_MINE, pending);
    this.propagate(pending);
  }

  /** Takes `cells` for mines, which they must be, and settles what follows. */
  addMines(cells: readonly number[]): void {
    const pending: number[] = [];
    for (const cell of cells) this.decide(cell, KNOWN_MINE, pending);
    this.propagate(pending);
  }

  clues(): Clue[] {
    return this.numbers
      .filter((cell) => this.unknownAround[cell]! > 0)
      .map((cell) => ({ cells: this.unknownNeighbours(cell), mines: this.minesAround[cell]! }));
  }

  unknownNeighbours(cell: number): number[] {
    return this.grid.neighboursWith(this.known, UNKNOWN, cell);
  }

  /** How many neighbours a cell has, whatever is known of them. */
  countNeighbours(cell: number): number {
    let count = 0;
    for (const offset of this.grid.around[cell]!) if (this.known[cell + offset] !== 0) count++;
    return count;
  }

  /** Whether a cell has as many neighbours as any can, and all are unknown. */
  isSurrounded(cell: number): boolean {
    const around = this.grid.around[cell]!;
    for (let i = 0; i < around.length; i++)
      if (this.known[cell + around[i]!] !== UNKNOWN) return false;
    return around.length === this.grid.offsets.length;
  }

  /** Whether a cell is unknown and touches no number. */
  isInterior(cell: number): boolean {
    const { known } = this;
    if (known[cell] !== UNKNOWN) return false;
    for (const offset of this.grid.around[cell]!) if (known[cell + offset] === NUMBER) return false;
    return true;
  }

  /** The cells of which `knowledge` holds, in reading order. */
  cellsThatAre(knowledge: number): number[] {
    const { known } = this;
    const found: number[] = [];
    for (let cell = 0; cell < known.length; cell++) if (known[cell] === knowledge) found.push(cell);
    return found;
  }

  /** Notes the numbers and takes all else for unknown. It gives the mines that a loss has shown. */
  private read(rows: readonly string[]): number[] {
    const { grid, known, minesAround } = this;
    const shownMines: number[] = [];
    let numbers = 0;
    let unknown = 0;
    for (let row = 0; row < grid.rows; row++) {
      const marks = rows[row]!;
      for (let column = 0, cell = grid.cellAt(row, 0); column < grid.columns; column++, cell++) {
        const code = marks.charCodeAt(column);
        if (code >= ZERO_CODE && code <= ZERO_CODE + 8) {
          known[cell] = NUMBER;
          minesAround[cell] = code - ZERO_CODE;
          numbers++;
        } else if (code !== GAP_CODE) {
          known[cell] = UNKNOWN;
          unknown++;
          if (code === MINE_CODE || code === EXPLODED_CODE) shownMines.push(cell);
        }
      }
    }
    this.unknown = unknown;
    this.isUntouched = numbers + shownMines.length === 0;
    return shownMines;
  }

  /** Counts the unknown neighbours of each number, and gives the numbers that settle them. */
  private countUnknown(): number[] {
    const { known, unknownAround, minesAround, numbers, grid } = this;
    const settling: number[] = [];
    for (let cell = 0; cell < known.length; cell++) {
      if (known[cell] !== NUMBER) continue;
      const around = grid.around[cell]!;
      let count = 0;
      for (let i = 0; i < around.length; i++) count += +(known[cell + around[i]!] === UNKNOWN);
      unknownAround[cell] = count;
      if (count > 0) numbers.push(cell);
      if (isSettling(count, minesAround[cell]!)) settling.push(cell);
    }
    return settling;
  }

  /** Reads the `pending` numbers, and those that this changes, until none settles a cell. */
  private propagate(pending: number[]): void {
    const { known, unknownAround, minesAround } = this;
    while (pending.length > 0) {
      const cell = pending.pop()!;
      const unknown = unknownAround[cell]!;
      const mines = minesAround[cell]!;
      if (mines < 0 || mines > unknown) throw this.contradiction(cell);
      if (unknown === 0 || (mines > 0 && mines < unknown)) continue;
      const around = this.grid.around[cell]!;
      for (let i = 0; i < around.length; i++) {
        const neighbour = cell + around[i]!;
        if (known[neighbour] !== UNKNOWN) continue;
        this.decide(neighbour, mines > 0 ? KNOWN_MINE : KNOWN_SAFE, pending);
      }
    }
    if (this.mines < 0 || this.mines > this.unknown) throw noLayoutFits();
  }

  private decide(cell: number, knowledge: number, pending: number[]): void {
    const { known, unknownAround, minesAround } = this;
    const around = this.grid.around[cell]!;
    const mines = knowledge === KNOWN_MINE ? 1 : 0;
    known[cell] = knowledge;
    this.unknown--;
    this.mines -= mines;
    if (mines === 0) this.safe.push(cell);
    for (let i = 0; i < around.length; i++) {
      const neighbour = cell + around[i]!;
      if (known[neighbour] !== NUMBER) continue;
      const unknownLeft = --unknownAround[neighbour]!;
      const minesLeft = (minesAround[neighbour]! -= mines);
      if (isSettling(unknownLeft, minesLeft)) pending.push(neighbour);
    }
  }

  private contradiction(cell: number): GameError {
    const { row, column } = positionOf(this.grid, cell);
    const message = `The position is impossible: the number at row ${row + 1}, column ${column + 1} cannot be met.`;
    return new GameError('impossible', message);
  }
}

/** Whether a number with so many unknown neighbours and mines decides them, or cannot be met. */
const isSettling = (unknown: number, mines: number): boolean =>
  (mines <= 0 || mines >= unknown) && (mines !== 0 || unknown !== 0);

export function noLayoutFits(): GameError {
  const message =
    'The position is impossible: no layout fits both its numbers and its total of mines.';
  return new GameError('impossible', message);
}
