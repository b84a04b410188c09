import type { Grid } from './grid';

// The frame is 0.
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
  /** The safe cells that are still unknown. The board is cleared when there are none. */
  safeLeft = 0;
  /** How many cells and numbers have been looked at. */
  work = 0;

  private minesLeft = 0;
  /** For each cell, how many of its unknown neighbours are mines. */
  private readonly minesAround: Int8Array;
  /** Numbers that changed, and so are to be read again: first alone, then beside others. */
  private readonly toRead: number[] = [];
  private readonly toCompare: number[] = [];

  constructor(
    private readonly grid: Grid,
    cells: readonly number[],
    private readonly isMine: Uint8Array,
  ) {
    this.known = new Uint8Array(grid.length);
    this.unknownAround = new Int8Array(grid.length);
    this.minesAround = new Int8Array(grid.length);
    for (const cell of cells) this.mark(cell, UNKNOWN);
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
    for (const offset of this.grid.around) {
      const neighbor = cell + offset;
      unknownAround[neighbor]! += change;
      minesAround[neighbor]! += mineChange;
      if (known[neighbor] === OPEN && unknownAround[neighbor]! > 0) toRead.push(neighbor);
    }
  }

  /** A number settles its unknown neighbours if none of them is a mine, or all are. */
  private read(cell: number): void {
    const unknown = this.unknownAround[cell]!;
    const mines = this.minesAround[cell]!;
    if (unknown === 0 || this.known[cell] !== OPEN) return;
    if (mines > 0 && mines < unknown) this.toCompare.push(cell);
    else for (const offset of this.grid.around) this.decide(cell + offset);
  }

  /**
   * If one number exceeds another by as many cells as it alone touches, those are all mines, and
   * the cells that the other alone touches are all safe.
   */
  private compare(cell: number): void {
    const { known, unknownAround, minesAround } = this;
    if (unknownAround[cell] === 0 || known[cell] !== OPEN) return;
    const own = this.unknownNeighbors(cell);
    for (const link of own) {
      this.work++;
      for (const offset of this.grid.around) {
        const other = link + offset;
        if (other === cell || known[other] !== OPEN) continue;
        const theirs = this.unknownNeighbors(other);
        const onlyOwn = own.filter((neighbor) => !theirs.includes(neighbor));
        const onlyTheirs = theirs.filter((neighbor) => !own.includes(neighbor));
        const excess = minesAround[cell]! - minesAround[other]!;
        this.work += 4;
        if (excess !== onlyOwn.length && -excess !== onlyTheirs.length) continue;
        if (onlyOwn.length + onlyTheirs.length === 0) continue;
        for (const neighbor of [...onlyOwn, ...onlyTheirs]) this.decide(neighbor);
        this.toRead.push(cell);
        return;
      }
    }
  }

  private unknownNeighbors(cell: number): number[] {
    const found: number[] = [];
    for (const offset of this.grid.around) {
      if (this.known[cell + offset] === UNKNOWN) found.push(cell + offset);
    }
    return found;
  }
}
