import { checkLayout, findMarks, MINE } from './board';
import { gridOf } from './grid';
import type { Layout, Variant } from './types';
import { variantFields } from './variant';

/** The fewest reveals that clear a layout: its openings, and the safe cells that none reveals. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `map` needs the second
export function threeBV(layout: Layout, variant: Variant | undefined): number;
/** The same under the classic rules. */
export function threeBV(layout: Layout): number;
export function threeBV(layout: Layout, variant?: Variant | number): number {
  // A number is the index that `map` passes.
  const given = typeof variant === 'number' ? undefined : variant;
  const rules = variantFields(given, checkLayout(layout));
  const grid = gridOf(layout, rules.variant);
  const cells = grid.cellsOf(layout);
  const isHidden = new Uint8Array(grid.length);
  const isZero = new Uint8Array(grid.length);
  for (const cell of cells) isHidden[cell] = isZero[cell] = 1;
  const mines = findMarks(layout, MINE).map(({ row, column }) => grid.cellAt(row, column));
  for (const mine of mines) {
    isZero[mine] = 0;
    for (const offset of grid.around[mine]!) isZero[mine + offset] = 0;
  }

  let reveals = cells.length - mines.length;
  for (const cell of cells) {
    // One reveal does for a whole opening.
    if (isZero[cell] && isHidden[cell]) reveals -= grid.erase(isHidden, cell, isZero) - 1;
  }
  return reveals;
}
