import { areaOf, checkLayout, countMarks, findMarks, MINE, widthOf } from './board';
import { Grid } from './grid';
import type { Layout } from './types';

/** The fewest reveals that clear a layout: its openings, and the safe cells that none reveals. */
export function threeBV(layout: Layout): number {
  const grid = new Grid(checkLayout(layout).length, widthOf(layout));
  const cells = grid.cells();
  const isHidden = new Uint8Array(grid.length);
  const isZero = new Uint8Array(grid.length);
  for (const cell of cells) isHidden[cell] = isZero[cell] = 1;
  for (const { row, column } of findMarks(layout, MINE)) {
    const mine = grid.cellAt(row, column);
    isZero[mine] = 0;
    for (const offset of grid.around) isZero[mine + offset] = 0;
  }

  let openings = 0;
  let opened = 0;
  for (const start of cells) {
    if (!isZero[start] || !isHidden[start]) continue;
    openings++;
    const pending = [start];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (!isHidden[cell]) continue;
      isHidden[cell] = 0;
      opened++;
      if (!isZero[cell]) continue;
      for (const offset of grid.around) if (isHidden[cell + offset]) pending.push(cell + offset);
    }
  }
  return openings + areaOf(layout) - countMarks(layout, MINE) - opened;
}
