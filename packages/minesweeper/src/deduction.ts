import type { Grid } from './grid';

// The frame and the gaps are 0.
export const UNKNOWN = 1;
export const OPEN = 2;
export const FLAGGED = 3;

/**
 * A game played on a known layout by a player who never guesses. It reasons as people do: from one
 * number, from two that overlap, and from the mine counter reaching zero.
 */
export class Deduction {
  /** What the player knows of each cell. */
  readonly known: Uint8Array;
  /** For each cell, how many of its neighbours are unknown. */
  readonly unknownAround: Int8Array;
  /** Every number that told nothing when last compared, and some that have been finished since. */
  readonly stuck: number[] = [];
  /** How many cells and numbers have been looked at. */
  work = 0;

  private safeLeft = 0;
  private minesLeft = 0;
  /** For each cell, how many of its unknown neighbours are mines. */
  private readonly minesAround: Int8Array;
  /** Numbers that changed, and so are to be read again: first alone, then beside others. */
  private readonly toRead: number[] = [];
  private readonly toCompare: number[] = [];
  private readonly awaitsComparison: Uint8Array;

  constructor(
    private readonly grid: Grid,
    cells: readonly number[],
    private readonly isMine: Uint8Array,
  ) {
    this.known = new Uint8Array(grid.length);
    this.unknownAround = new Int8Array(grid.length);
    this.minesAround = new Int8Array(grid.length);
    this.awaitsComparison = new Uint8Array(grid.length);
    // What `mark` would do to each cell, without its search for numbers to read.
    const { known, unknownAround, minesAround } = this;
    for (const cell of cells) {
      const mine = isMine[cell]!;
      const around = grid.around[cell]!;
      known[cell] = UNKNOWN;
      this.minesLeft += mine;
      for (let i = 0; i < around.length; i++) {
        unknownAround[cell + around[i]!]!++;
        if (mine) minesAround[cell + around[i]!]!++;
      }
    }
    this.safeLeft = cells.length - this.minesLeft;
    this.work = cells.length;
  }

  /** Opens or flags a cell, whichever is right, if it is unknown. */
  decide(cell: number): void {
    if (this.known[cell] === UNKNOWN) this.mark(cell, this.isMine[cell] ? FLAGGED : OPEN);
  }

  /** Deduces all that it can, and says whether that cleared the board. */
  advance(): boolean {
    const { toRead, toCompare } = this;
    while (this.safeLeft > 0 && this.minesLeft > 0) {
      if (toRead.length > 0) this.read(toRead.pop()!);
      else if (toCompare.length > 0) this.compare(toCompare.pop()!);
      else return false;
    }
    return true;
  }

  /** Changes the layout under the player, who forgets what that cell was. */
  setMine(cell: number, isMine: 0 | 1): void {
    this.decide(cell);
    this.isMine[cell] = isMine;
    this.mark(cell, UNKNOWN);
  }

  /** Whether a cell is a number with unknown neighbours. */
  isUnfinished(cell: number): boolean {
    return this.known[cell] === OPEN && this.unknownAround[cell]! > 0;
  }

  unknownNeighbours(cell: number): number[] {
    return this.grid.neighboursWith(this.known, UNKNOWN, cell);
  }

  /** Takes a cell into or out of the unknown. */
  private mark(cell: number, knowledge: number): void {
    const { known, unknownAround, minesAround, toRead } = this;
    const change = knowledge === UNKNOWN ? 1 : -1;
    const mineChange = this.isMine[cell] ? change : 0;
    known[cell] = knowledge;
    this.minesLeft += mineChange;
    this.safeLeft += change - mineChange;
    this.work++;
    if (knowledge === OPEN) toRead.push(cell);
    const around = this.grid.around[cell]!;
    for (let i = 0; i < around.length; i++) {
      const neighbour = cell + around[i]!;
      const unknown = (unknownAround[neighbour]! += change);
      if (mineChange) minesAround[neighbour]! += mineChange;
      if (unknown > 0 && known[neighbour] === OPEN) toRead.push(neighbour);
    }
  }

  /** A number settles its unknown neighbours if none of them is a mine, or all are. */
  private read(cell: number): void {
    const unknown = this.unknownAround[cell]!;
    const mines = this.minesAround[cell]!;
    if (!this.isUnfinished(cell)) return;
    if (mines === 0 || mines === unknown) {
      const around = this.grid.around[cell]!;
      for (let i = 0; i < around.length && this.unknownAround[cell]; i++)
        this.decide(cell + around[i]!);
    } else if (!this.awaitsComparison[cell]) {
      this.awaitsComparison[cell] = 1;
      this.toCompare.push(cell);
    }
  }

  /**
   * If one number exceeds another by as many cells as it alone touches, those are all mines, and
   * the cells that the other alone touches are all safe.
   */
  private compare(cell: number): void {
    const { grid, known, unknownAround, minesAround } = this;
    this.awaitsComparison[cell] = 0;
    if (!this.isUnfinished(cell)) return;
    const own = this.unknownNeighbours(cell);
    for (const link of own) {
      this.work++;
      const around = grid.around[link]!;
      for (let i = 0; i < around.length; i++) {
        const other = link + around[i]!;
        if (known[other] !== OPEN || other === cell) continue;
        const excess = minesAround[cell]! - minesAround[other]!;
        let shared = 0;
        for (let j = 0; j < own.length; j++)
          if (own[j] === link || grid.touch(other, own[j]!)) shared++;
        const onlyOwn = own.length - shared;
        const onlyTheirs = unknownAround[other]! - shared;
        if (onlyOwn + onlyTheirs > 0 && (excess === onlyOwn || -excess === onlyTheirs)) {
          this.decideUnshared(cell, other);
          this.decideUnshared(other, cell);
          this.toRead.push(cell);
          return;
        }
      }
    }
    this.stuck.push(cell);
  }

  private decideUnshared(cell: number, other: number): void {
    for (const neighbour of this.unknownNeighbours(cell)) {
      if (!this.grid.touch(neighbour, other)) this.decide(neighbour);
    }
  }
}
