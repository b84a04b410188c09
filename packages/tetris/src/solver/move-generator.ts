// Move generation by flood fill. For each slot (a rotation and a column) one word holds every
// height at once, so a shift, a drop or a kick is tried from all of them in a few instructions.
import { ROWS } from '../board';
import type { Piece } from '../types';
import { heightOf, highestBit, type Bitboard } from './bitboard';
import { geometryOf, rotationOf, slotOf, SLOTS, type Geometry, type Kick } from './footprint';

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
  /** The slots that have heights which fit and are not plainly reached: the only ones searched. */
  private readonly doubtful = new Uint8Array(SLOTS);
  private doubtfulCount = 0;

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
    const { footprints } = this.geometry;
    let doubtfulCount = 0;
    for (let rotation = 0; rotation < footprints.length; rotation++) {
      const { cells, columns } = footprints[rotation]!;
      const a = cells[0]!;
      const b = cells[1]!;
      const c = cells[2]!;
      const d = cells[3]!;
      for (let x = 0; x < columns; x++) {
        const slot = slotOf(rotation, x);
        const blocked =
          (board[x + a.x]! >>> a.y) |
          (board[x + b.x]! >>> b.y) |
          (board[x + c.x]! >>> c.y) |
          (board[x + d.x]! >>> d.y);
        const sky = isLow ? -1 << (highestBit(blocked) + 1) : 0;
        this.free[slot] = ~blocked;
        this.reached[slot] = sky;
        if (sky !== ~blocked) this.doubtful[doubtfulCount++] = slot;
      }
    }
    this.doubtfulCount = doubtfulCount;
  }

  /** Takes the flood one move further into each doubtful slot. Says whether it got anywhere. */
  private sweep(): boolean {
    const { free, reached } = this;
    let spread = false;
    for (let i = 0; i < this.doubtfulCount; i++) {
      const slot = this.doubtful[i]!;
      const open = free[slot]! & ~reached[slot]!;
      let found = (reached[slot - 1]! | reached[slot + 1]! | (reached[slot]! >>> 1)) & open;
      if (found !== open) {
        const { arrivals } = this.geometry.footprints[rotationOf(slot)]!;
        found |= this.turnInto(slot, open, arrivals[0]!) | this.turnInto(slot, open, arrivals[1]!);
      }
      for (let lower = found; lower !== 0; lower = (lower >>> 1) & open) found |= lower;
      reached[slot]! |= found;
      if (found !== 0) spread = true;
    }
    return spread;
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
    const { footprints, distinct } = this.geometry;
    const hasTwins = distinct < footprints.length;
    const toTwin = hasTwins ? slotOf(distinct, 0) - slotOf(0, 0) : 0;
    for (let rotation = 0; rotation < distinct; rotation++) {
      const end = slotOf(rotation, footprints[rotation]!.columns);
      for (let slot = slotOf(rotation, 0); slot < end; slot++) {
        resting[slot] = (reached[slot]! | reached[slot + toTwin]!) & ~(free[slot]! << 1);
      }
    }
  }
}

const afterKick = (heights: number, { up, down }: Kick) => (heights << up) >>> down;
const beforeKick = (heights: number, { up, down }: Kick) => (heights << down) >>> up;
