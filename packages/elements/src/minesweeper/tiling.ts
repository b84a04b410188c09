// How a board's cells lie: as squares or hexagons, with room around them where the edges join.
import type { Position } from '@recreo/core';
import { rulesOf, type View } from '@recreo/minesweeper';
import type { Outline, Tiling } from '../authoring';

/** How far the point of a hexagon is above its shoulders, and above its square, in widths. */
const POINT = 0.289;
const OVERHANG = 0.077;
/** From one row of hexagons to the next. */
const PITCH = 0.866;

/** Enough of the cells across a joined edge to read their numbers. */
const JOINED_MARGIN = 0.8;

const hexagon: Outline = (context, x, y, width, height) => {
  const middle = x + width / 2;
  const top = y - OVERHANG * width;
  const bottom = y + height + OVERHANG * width;
  const high = top + POINT * width;
  const low = bottom - POINT * width;
  const xs = [x, middle, x + width, x + width, middle, x, x];
  const ys = [high, top, high, low, bottom, low, high];
  context.moveTo(x, y + height / 2);
  for (let i = 0; i < 6; i++) context.arcTo(xs[i]!, ys[i]!, xs[i + 1]!, ys[i + 1]!, width * 0.14);
  context.closePath();
};

export function tilingOf(view: View): Tiling {
  const { neighbours, wrap: wraps } = rulesOf(view);
  const isHex = neighbours === 'hex';
  const pitch = isHex ? PITCH : 1;
  const stagger = isHex ? 0.5 : 0;
  const margin = wraps ? JOINED_MARGIN : isHex ? OVERHANG : 0;
  const cornerOf = ({ row, column }: Position) => ({
    x: margin + column + stagger * (row & 1),
    y: margin + row * pitch,
  });

  /** Of the two rows that a point lies between, the cell with the nearer centre. */
  function cellAt(x: number, y: number): Position {
    const inRow = (row: number) => {
      const first = cornerOf({ row, column: 0 });
      const column = Math.floor(x - first.x);
      return { row, column, away: Math.hypot(first.x + column + 0.5 - x, first.y + 0.5 - y) };
    };
    const above = inRow(Math.floor((y - margin - 0.5) / pitch));
    const below = inRow(above.row + 1);
    return above.away < below.away ? above : below;
  }

  const extent = (rows: number, columns: number) => ({
    across: 2 * margin + columns + stagger,
    down: 2 * margin + (rows - 1) * pitch + 1,
  });
  return { extent, cornerOf, cellAt, wraps, outline: isHex ? hexagon : undefined };
}
