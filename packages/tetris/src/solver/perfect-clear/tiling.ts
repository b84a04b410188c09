// One tiling of a field, and which of its tiles can be placed after which. A set of its tiles is an
// integer with a bit for each.
import type { Field } from './field';
import { Stack } from './reach';
import { heightOf, type Tile } from './tiles';

/** A piece that no tiling has, as in a hold that may not be used. */
export const NO_PIECE = 63;

/** A search keeps one of these, and lays and lifts its tiles. */
export class Tiling {
  readonly tiles: Tile[] = [];
  /** The set of all the tiles. */
  readonly all: number;

  /** By piece, the set of its tiles. */
  private readonly ofPiece = new Int32Array(NO_PIECE + 1);
  /** By set of placed tiles: the tiles that have been tried next, and those that could be placed. */
  private readonly tried: Uint16Array;
  private readonly placeable: Uint16Array;
  /** The sets for which any has been tried. */
  private readonly touched: number[] = [];

  private readonly stack: Stack;
  /** The set that `stack` holds, and a bit for each row that it leaves uncleared. */
  private stacked = -1;
  private open = 0;

  constructor(private readonly field: Field) {
    this.all = (1 << field.pieces) - 1;
    this.tried = new Uint16Array(this.all);
    this.placeable = new Uint16Array(this.all);
    this.stack = new Stack(field.rules.columns);
  }

  lay(tile: Tile): void {
    this.ofPiece[tile.piece]! |= 1 << (this.tiles.push(tile) - 1);
  }

  lift(): void {
    this.ofPiece[this.tiles.pop()!.piece]! ^= 1 << this.tiles.length;
    while (this.touched.length > 0) {
      const placed = this.touched.pop()!;
      this.tried[placed] = this.placeable[placed] = 0;
    }
    this.stacked = -1;
  }

  /** The set of the tiles of `piece` that can be placed after those of `placed`. */
  next(placed: number, piece: number): number {
    const wanted = this.ofPiece[piece]! & ~placed;
    let untried = wanted & ~this.tried[placed]!;
    if (untried !== 0) {
      if (this.tried[placed] === 0) this.touched.push(placed);
      this.tried[placed]! |= untried;
      if (this.stacked !== placed) this.stackUp(placed);
      for (; untried !== 0; untried &= untried - 1) {
        const bit = untried & -untried;
        if (this.canPlace(this.tiles[31 - Math.clz32(bit)]!)) this.placeable[placed]! |= bit;
      }
    }
    return wanted & this.placeable[placed]!;
  }

  private canPlace(tile: Tile): boolean {
    const { open, stack } = this;
    return (tile.gaps & open) === 0 && stack.canLock(tile.alike, tile.x, heightOf(tile, open));
  }

  private stackUp(placed: number): void {
    const { lines, rows: start } = this.field;
    const { rows } = this.stack;
    for (let y = 0; y < lines; y++) rows[y] = start[y]!;
    let open = 0;
    for (let i = 0; i < this.tiles.length; i++) {
      const { ys, cells, rows: own } = this.tiles[i]!;
      if ((placed & (1 << i)) === 0) open |= own;
      else for (let k = 0; k < ys.length; k++) rows[ys[k]!]! |= cells[k]!;
    }
    let height = 0;
    for (let y = 0; y < lines; y++) if (open & (1 << y)) rows[height++] = rows[y]!;
    for (let y = height; y < lines; y++) rows[y] = 0;
    this.stack.height = height;
    this.stacked = placed;
    this.open = open;
  }
}
