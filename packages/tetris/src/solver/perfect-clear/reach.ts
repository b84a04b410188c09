// Whether a piece can get to a place, by a search backwards from there to the open air. Most places
// are straight under the sky or are shut in, and either is known within a few steps.
import { bitsOf } from '../../board';
import { kicksFor, MAX_SHIFT } from '../../kicks';
import { MAX_SIZE, rotationsOf, turned, type Direction } from '../../pieces';
import type { GameRules } from '../../rules';
import type { Rotation } from '../../types';
import { MAX_LINES } from './field';

/** A piece in one rotation. Its position is that of its leftmost column and its lowest row. */
export interface Footprint {
  readonly rotation: Rotation;
  /** Its rows from the lowest up, as bits. */
  readonly rows: readonly number[];
  readonly width: number;
  /** The turns that lead into it. */
  readonly turns: Turn[];
}

interface Turn {
  readonly from: Footprint;
  /** What each kick adds to the position, in the order in which they are tried. */
  readonly kicks: readonly { readonly x: number; readonly y: number }[];
}

/** A piece's footprints, with those that cover the same cells together. */
export function footprintsOf(rules: GameRules, piece: string): Footprint[][] {
  const shapes = rotationsOf(rules, piece);
  const footprints = shapes.map(({ outline, left, right }, rotation): Footprint => ({
    rotation: rotation as Rotation,
    rows: outline.split(',').map(bitsOf).reverse(),
    width: right - left + 1,
    turns: [],
  }));
  const directions: Direction[] = rules.halfTurns ? [1, -1, 2] : [1, -1];
  for (const from of footprints) {
    for (const direction of directions) {
      const rotation = turned(from.rotation, direction);
      const before = shapes[from.rotation]!;
      const after = shapes[rotation]!;
      const kicks = kicksFor(rules, { piece, rotation: from.rotation }, direction).map(
        ([x, y]) => ({
          x: x + after.left - before.left,
          y: y + before.bottom - after.bottom,
        }),
      );
      footprints[rotation]!.turns.push({ from, kicks });
    }
  }
  const outlines = new Set(shapes.map(({ outline }) => outline));
  return Array.from(outlines, (outline) =>
    footprints.filter(({ rotation }) => shapes[rotation]!.outline === outline),
  );
}

/** A stack as bits, and the places in it that a piece can lock in. */
export class Stack {
  /** From the floor up. Those from `height` on are empty, as far as a turn there and back can look. */
  readonly rows = new Int32Array(MAX_LINES + 2 * (MAX_SHIFT + MAX_SIZE) + MAX_SIZE);
  height = 0;
  /** By row and rotation, the columns that the search has been to. */
  private readonly visited = new Int32Array(4 * MAX_LINES);

  constructor(private readonly columns: number) {}

  /** Whether a piece that fits here in any of these `alike` rotations can come to rest here. */
  canLock(alike: readonly Footprint[], x: number, y: number): boolean {
    const footprint = alike[0]!;
    if (this.fits(footprint, x, y - 1)) return false;
    let above = y + 1;
    while (above < this.height && this.fits(footprint, x, above)) above++;
    if (above >= this.height) return true;

    this.visited.fill(0);
    for (const each of alike) if (this.leadsOut(each, x, y)) return true;
    return false;
  }

  private fits({ rows, width }: Footprint, x: number, y: number): boolean {
    if (x < 0 || y < 0 || x + width > this.columns) return false;
    for (let i = 0; i < rows.length; i++) if (this.rows[y + i]! & (rows[i]! << x)) return false;
    return true;
  }

  /** Whether moves lead from above the stack to this position. */
  private leadsOut(footprint: Footprint, x: number, y: number): boolean {
    if (!this.fits(footprint, x, y)) return false;
    if (y >= this.height) return true;
    const index = 4 * y + footprint.rotation;
    if (this.visited[index]! & (1 << x)) return false;
    this.visited[index]! |= 1 << x;

    if (this.leadsOut(footprint, x, y + 1)) return true;
    if (this.leadsOut(footprint, x - 1, y) || this.leadsOut(footprint, x + 1, y)) return true;
    for (const { from, kicks } of footprint.turns) {
      for (const kick of kicks) {
        const fromX = x - kick.x;
        const fromY = y - kick.y;
        if (!this.fits(from, fromX, fromY)) continue;
        const taken = kicks.find((each) => this.fits(footprint, fromX + each.x, fromY + each.y));
        if (taken === kick && this.leadsOut(from, fromX, fromY)) return true;
      }
    }
    return false;
  }
}
