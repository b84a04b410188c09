// The first step of every question: what single numbers settle. What is left are clues, each saying
// how many of some unknown cells are mines. Those cells are the frontier; the rest are the interior.
import { GameError } from '@recreo/core';
import { widthOf } from '../board';
import { Grid } from '../grid';
import type { Puzzle } from '../types';

// What is known of a cell. The frame is 0.
export const NUMBER = 1;
export const UNKNOWN = 2;
export const KNOWN_MINE = 3;
/** Hidden, but certain to be safe. */
const KNOWN_SAFE = 4;

const ZERO_CODE = 48;
const MINE_CODE = 42;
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

  /** For each cell, how many of its neighbours are unknown. */
  private readonly unknownAround: Int8Array;
  /** For each number, how many of those are mines. */
  private readonly minesAround: Int8Array;
  private readonly numbers: number[] = [];

  /** It throws if a number contradicts its neighbours. */
  constructor({ rows, mines }: Puzzle) {
    const grid = new Grid(rows.length, widthOf(rows));
    this.grid = grid;
    this.mines = mines;
    this.known = new Uint8Array(grid.length);
    this.unknownAround = new Int8Array(grid.length);
    this.minesAround = new Int8Array(grid.length);

    const shownMines = this.read(rows);
    this.countUnknown();
    const pending = this.numbers.slice();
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
      .map((cell) => ({ cells: this.unknownNeighbors(cell), mines: this.minesAround[cell]! }));
  }

  unknownNeighbors(cell: number): number[] {
    return this.grid.neighborsWith(this.known, UNKNOWN, cell);
  }

  /** Whether a cell is unknown and touches no number. */
  isInterior(cell: number): boolean {
    const { known } = this;
    if (known[cell] !== UNKNOWN) return false;
    for (const offset of this.grid.around) if (known[cell + offset] === NUMBER) return false;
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
    const { grid, known, minesAround, numbers } = this;
    const shownMines: number[] = [];
    for (let row = 0; row < grid.rows; row++) {
      const marks = rows[row]!;
      for (let column = 0, cell = grid.cellAt(row, 0); column < grid.columns; column++, cell++) {
        const code = marks.charCodeAt(column);
        if (code >= ZERO_CODE && code <= ZERO_CODE + 8) {
          known[cell] = NUMBER;
          minesAround[cell] = code - ZERO_CODE;
          numbers.push(cell);
        } else {
          known[cell] = UNKNOWN;
          if (code === MINE_CODE || code === EXPLODED_CODE) shownMines.push(cell);
        }
      }
    }
    this.unknown = grid.rows * grid.columns - numbers.length;
    return shownMines;
  }

  private countUnknown(): void {
    const { known, unknownAround } = this;
    const { around } = this.grid;
    for (const cell of this.numbers) {
      let count = 0;
      for (let i = 0; i < around.length; i++) count += +(known[cell + around[i]!] === UNKNOWN);
      unknownAround[cell] = count;
    }
  }

  /** Reads the `pending` numbers, and those that this changes, until none settles a cell. */
  private propagate(pending: number[]): void {
    const { known, unknownAround, minesAround } = this;
    const { around } = this.grid;
    while (pending.length > 0) {
      const cell = pending.pop()!;
      const unknown = unknownAround[cell]!;
      const mines = minesAround[cell]!;
      if (mines < 0 || mines > unknown) throw this.contradiction(cell);
      if (unknown === 0 || (mines > 0 && mines < unknown)) continue;
      for (let i = 0; i < around.length; i++) {
        const neighbor = cell + around[i]!;
        if (known[neighbor] !== UNKNOWN) continue;
        this.decide(neighbor, mines > 0 ? KNOWN_MINE : KNOWN_SAFE, pending);
      }
    }
    if (this.mines < 0 || this.mines > this.unknown) throw noLayoutFits();
  }

  private decide(cell: number, knowledge: number, pending: number[]): void {
    const { known, unknownAround, minesAround } = this;
    const { around } = this.grid;
    const mines = knowledge === KNOWN_MINE ? 1 : 0;
    known[cell] = knowledge;
    this.unknown--;
    this.mines -= mines;
    if (mines === 0) this.safe.push(cell);
    for (let i = 0; i < around.length; i++) {
      const neighbor = cell + around[i]!;
      if (known[neighbor] !== NUMBER) continue;
      const unknownLeft = --unknownAround[neighbor]!;
      const minesLeft = (minesAround[neighbor]! -= mines);
      const undecided = minesLeft > 0 && minesLeft < unknownLeft;
      if (!undecided && (minesLeft !== 0 || unknownLeft !== 0)) pending.push(neighbor);
    }
  }

  private contradiction(cell: number): GameError {
    const { row, column } = this.grid.positionOf(cell);
    const message = `The position is impossible: the number at row ${row + 1}, column ${column + 1} cannot be met.`;
    return new GameError('impossible', message);
  }
}

export function noLayoutFits(): GameError {
  const message =
    'The position is impossible: no layout fits both its numbers and its total of mines.';
  return new GameError('impossible', message);
}
