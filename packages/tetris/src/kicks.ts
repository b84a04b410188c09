import type { Direction } from './pieces';
import type { Piece, Rotation } from './types';

/** How far a turn moves a piece: x to the right and y **upwards**, as published tables have it. */
export type Shift = readonly [x: number, y: number];

type ByRotation = readonly (readonly Shift[])[];

/** The shifts that a turn tries, in order, by the rotation that it starts from. */
interface Turns {
  readonly clockwise: ByRotation;
  readonly anticlockwise: ByRotation;
}

/** How pieces turn when something is in the way. */
export interface KickTable {
  readonly I: Turns;
  readonly JLSTZ: Turns;
}

/** One column right, then one left. The I goes on to try two. */
// prettier-ignore
export const CLASSIC_KICKS: KickTable = {
  I: /* @__PURE__ */ always([[0, 0], [1, 0], [-1, 0], [2, 0], [-2, 0]]),
  JLSTZ: /* @__PURE__ */ always([[0, 0], [1, 0], [-1, 0]]),
};

/** The Super Rotation System. */
// prettier-ignore
export const SRS_KICKS: KickTable = {
  I: /* @__PURE__ */ reversible([
    [[0, 0], [-2, 0], [ 1,  0], [-2, -1], [ 1,  2]], // 0 to R
    [[0, 0], [-1, 0], [ 2,  0], [-1,  2], [ 2, -1]], // R to 2
    [[0, 0], [ 2, 0], [-1,  0], [ 2,  1], [-1, -2]], // 2 to L
    [[0, 0], [ 1, 0], [-2,  0], [ 1, -2], [-2,  1]], // L to 0
  ]),
  JLSTZ: /* @__PURE__ */ reversible([
    [[0, 0], [-1, 0], [-1,  1], [ 0, -2], [-1, -2]], // 0 to R
    [[0, 0], [ 1, 0], [ 1, -1], [ 0,  2], [ 1,  2]], // R to 2
    [[0, 0], [ 1, 0], [ 1,  1], [ 0, -2], [ 1, -2]], // 2 to L
    [[0, 0], [-1, 0], [-1, -1], [ 0,  2], [-1,  2]], // L to 0
  ]),
};

/** The shifts to try for a turn. The O has none, so it never turns. */
export function kicksFor(
  table: KickTable,
  piece: Piece,
  from: Rotation,
  direction: Direction,
): readonly Shift[] {
  if (piece === 'O') return [];
  const turns = piece === 'I' ? table.I : table.JLSTZ;
  return (direction === 1 ? turns.clockwise : turns.anticlockwise)[from]!;
}

function always(shifts: readonly Shift[]): Turns {
  const byRotation = [shifts, shifts, shifts, shifts];
  return { clockwise: byRotation, anticlockwise: byRotation };
}

/** A turn back takes the shifts of the clockwise turn that it undoes, negated. */
function reversible(clockwise: ByRotation): Turns {
  // Subtracting from 0 never gives -0, which is not a small integer to a JavaScript engine.
  const negate = ([x, y]: Shift): Shift => [0 - x, 0 - y];
  return {
    clockwise,
    anticlockwise: clockwise.map((_, from) => clockwise.at(from - 1)!.map(negate)),
  };
}
