// Move generation by flood fill. For each slot (a rotation and a column) one word holds every
// height at once, so a shift, a drop or a kick is tried from all of them in a few instructions.
import { ROWS } from '../board';
import type { Piece } from '../types';
import { heightOf, highestBit, type Bitboard } from './bitboard';
import { geometryOf, SLOTS, type Footprint, type Geometry, type Kick } from './footprint';

const SPAWN_HEIGHT = ROWS - 1;

/** Over a stack no taller than this, a new piece can turn freely and reach every column. */
const LOW_STACK = SPAWN_HEIGHT - 2;

/** Finds where one kind of piece can come to rest. It keeps its buffers from board to board. */
export class MoveGenerator {
  readonly geometry: Geometry;
  /** After `generate`: for each slot of a distinct rotation, the heights at which it can rest. */
  readonly resting = new Int32Array(SLOTS);

  /** The heights at which the piece fits. */
  private readonly free = new Int32Array(SLOTS);
  /** The heights that it is known to reach. */
  private readonly reached = new Int32Array(SLOTS);
  /** By rotation, a bit for each column with room that is not plainly reached: all that is searched. */
  private readonly doubtful = new Int32Array(4);

  constructor(piece: Piece) {
    this.geometry = geometryOf(piece);
  }

  /** Fills `resting` for this board. */
  generate(board: Bitboard): void {
    const isLow = heightOf(board) <= LOW_STACK;
    this.survey(board, isLow);
    if (!isLow) {
      const { spawnSlot } = this.geometry;
      this.reached[spawnSlot] = this.free[spawnSlot]! & (1 << SPAWN_HEIGHT);
    }
    while (this.sweep());
    this.findResting();
  }

  /** Finds where the piece fits. Over a low stack, all that a straight drop passes is reached. */
  private survey(board: Bitboard, isLow: boolean): void {
    const { free, reached } = this;
    const { footprints } = this.geometry;
    const sky = isLow ? -1 : 0;
    for (let rotation = 0; rotation < footprints.length; rotation++) {
      const { cells, firstSlot, columns } = footprints[rotation]!;
      // Unrolled, since the loop below is a third of all the work.
      const { x: x0, y: y0 } = cells[0]!;
      const { x: x1, y: y1 } = cells[1]!;
      const { x: x2, y: y2 } = cells[2]!;
      const { x: x3, y: y3 } = cells[3]!;
      let doubtful = 0;
      for (let x = 0; x < columns; x++) {
        const blocked =
          (board[x + x0]! >> y0) |
          (board[x + x1]! >> y1) |
          (board[x + x2]! >> y2) |
          (board[x + x3]! >> y3);
        const inTheOpen = sky << (highestBit(blocked) + 1);
        free[firstSlot + x] = ~blocked;
        reached[firstSlot + x] = inTheOpen;
        if (inTheOpen !== ~blocked) doubtful |= 1 << x;
      }
      this.doubtful[rotation] = doubtful;
    }
  }

  /** Takes the flood one move further into each doubtful slot. Says whether another sweep may help. */
  private sweep(): boolean {
    const { footprints } = this.geometry;
    let spread = 0;
    for (let rotation = 0; rotation < footprints.length; rotation++) {
      const { firstSlot, arrivals } = footprints[rotation]!;
      for (let left = this.doubtful[rotation]!; left !== 0; left ^= 1 << highestBit(left)) {
        const x = highestBit(left);
        spread |= this.floodInto(firstSlot + x, arrivals);
        const isSettled = this.reached[firstSlot + x] === this.free[firstSlot + x];
        if (isSettled) this.doubtful[rotation]! ^= 1 << x;
      }
    }
    return spread !== 0;
  }

  /** Adds the heights of a slot that a shift, a turn or a fall leads to, and returns them. */
  private floodInto(slot: number, arrivals: Footprint['arrivals']): number {
    const { free, reached } = this;
    const open = free[slot]! & ~reached[slot]!;
    let found = (reached[slot - 1]! | reached[slot + 1]! | (reached[slot]! >>> 1)) & open;
    if (found !== open) found |= this.turnInto(slot, open, arrivals[0]!);
    if (found !== open) found |= this.turnInto(slot, open, arrivals[1]!);
    for (let lower = found; lower !== 0; lower = (lower >>> 1) & open) found |= lower;
    reached[slot]! |= found;
    return found;
  }

  /** Which of the `open` heights of a slot a turn leads to. It takes the first kick that fits. */
  private turnInto(slot: number, open: number, kicks: readonly Kick[]): number {
    let found = 0;
    for (let k = 0; k < kicks.length; k++) {
      const kick = kicks[k]!;
      const source = slot - kick.slots;
      let heights = this.reached[source]! & beforeKick(open, kick);
      for (let earlier = 0; earlier < k && heights !== 0; earlier++) {
        heights &= ~beforeKick(this.free[source + kicks[earlier]!.slots]!, kicks[earlier]!);
      }
      found |= afterKick(heights, kick);
    }
    return found;
  }

  private findResting(): void {
    const { free, reached, resting } = this;
    const { distinct, toTwin } = this.geometry;
    for (const { firstSlot, columns } of distinct) {
      for (let slot = firstSlot; slot < firstSlot + columns; slot++) {
        resting[slot] = (reached[slot]! | reached[slot + toTwin]!) & ~(free[slot]! << 1);
      }
    }
  }
}

const afterKick = (heights: number, { up, down }: Kick) => (heights << up) >>> down;
const beforeKick = (heights: number, { up, down }: Kick) => (heights << down) >>> up;
