import { allocate } from '../allocate';
import { NOWHERE, type Rect } from './rect';

/** What has to be known of a rule to run it. */
export interface StepperTraits {
  /** How far a cell sees. */
  readonly range: number;
  /** How far a pattern can grow in a generation. It is infinite if empty space comes alive. */
  readonly reach: number;
  /** About the nanoseconds that a cell's generation takes. */
  readonly work: number;
  /** Whether it differs between odd and even generations, and between odd and even x + y. */
  readonly alternates?: boolean;
  readonly isTriangular?: boolean;
}

/** Two generations of a window, a byte for each cell, row after row. */
export interface Frame {
  readonly cells: Uint8Array;
  readonly stride: number;
  /** That of x + y in the universe, at the first cell of each. */
  readonly parity: number;
  /** Where the generation to read starts, and the one to write. */
  from: number;
  to: number;
  /** Whether the one to read has an odd number. */
  isOdd: boolean;
}

/** A way to run a rule. */
export interface Stepper extends StepperTraits {
  /** Dead cells, in rows of `stride`. They may take the place of those that it gave before. */
  reserve(stride: number, rows: number): Uint8Array;
  /**
   * Writes the next generation of `region`, and gives the bounds of its cells that are not dead. It
   * may read a range and one more cell around the region, and clear `OVERRUN` cells after each row.
   */
  step(frame: Frame, region: Rect): Rect;
}

export const OVERRUN = 16;

/** A stepper in plain TypeScript, from a function that writes the next generation of a region. */
export function createPlainStepper(
  traits: StepperTraits,
  write: (frame: Frame, region: Rect) => void,
): Stepper {
  return {
    ...traits,
    reserve: (stride, rows) => allocate(Uint8Array, stride * rows),
    step(frame, region) {
      write(frame, region);
      return findWritten(frame, region);
    },
  };
}

function findWritten({ cells, stride, to }: Frame, region: Rect): Rect {
  let { left, top, right, bottom } = NOWHERE;
  for (let y = region.top; y < region.bottom; y++) {
    const row = to + y * stride;
    let first = region.left;
    let end = region.right;
    while (first < end && cells[row + first] === 0) first++;
    if (first === end) continue;
    while (cells[row + end - 1] === 0) end--;
    left = Math.min(left, first);
    right = Math.max(right, end);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return { left, top, right, bottom };
}
