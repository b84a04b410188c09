// One tiling of a field, and which of its tiles can be placed after which. A set of its tiles is an
// integer with a bit for each.
import type { Field } from './field';
import { Stack } from './reach';
import { heightOf, type Tile } from './tiles';

/** A piece that no tiling has, as in a hold that may not be used. */
export const NO_PIECE = 63;

const UNKNOWN = -1;

/** A search keeps one of these, and lays and lifts its tiles. */
export class Tiling {
  readonly tiles: Tile[] = [];
  /** The set of all the tiles. */
  readonly all: number;
  /** By piece, the set of its tiles. */
  readonly ofPiece = new Int32Array(NO_PIECE + 1);

  /** For each set of placed tiles, those that can come next; and the sets for which that is known. */
  private readonly placeable: Int32Array;
  private readonly known: number[] = [];
  private readonly stack: Stack;

  constructor(private readonly field: Field) {
    this.all = (1 << field.pieces) - 1;
    this.placeable = new Int32Array(this.all).fill(UNKNOWN);
    this.stack = new Stack(field.rules.columns);
  }

  lay(tile: Tile): void {
    this.ofPiece[tile.piece]! |= 1 << (this.tiles.push(tile) - 1);
  }

  lift(): void {
    this.ofPiece[this.tiles.pop()!.piece]! ^= 1 << this.tiles.length;
    while (this.known.length > 0) this.placeable[this.known.pop()!] = UNKNOWN;
  }

  /** The set of the tiles that either of two pieces can be placed as, after those of `placed`. */
  choicesAfter(placed: number, piece: number, held: number): number {
    const known = this.placeable[placed]!;
    const placeable = known === UNKNOWN ? this.findPlaceable(placed) : known;
    return placeable & (this.ofPiece[piece]! | this.ofPiece[held]!);
  }

  private findPlaceable(placed: number): number {
    const { tiles, stack } = this;
    const open = this.stackUp(placed);
    let found = 0;
    for (let i = 0; i < tiles.length; i++) {
      const tile = tiles[i]!;
      if (placed & (1 << i) || tile.gaps & open) continue;
      if (stack.canLock(tile.alike, tile.x, heightOf(tile, open))) found |= 1 << i;
    }
    this.known.push(placed);
    return (this.placeable[placed] = found);
  }

  /** Makes `stack` what these tiles leave. Gives a bit for each row that they do not clear. */
  private stackUp(placed: number): number {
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
    return open;
  }
}
