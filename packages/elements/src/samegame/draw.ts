import type { Position } from '@recreo/core';
import { COLORS, MIN_BLOCK_SIZE, type Block, type Board } from '@recreo/samegame';
import { drawTile, legible, type Frame, type GridFrame, type TileLook } from '../authoring';
import { fitInto, TILE_COLORS } from '../shared';
import type { Moment } from './animation';

/** What is drawn over a board at rest. */
export interface Marks {
  /** The block under the cursor. */
  readonly selected?: Block;
  readonly hinted?: Block;
  readonly moment?: Moment | undefined;
}

/** The whole board, as large as fits. */
export function paintFitted(frame: Frame, board: Board): void {
  const rows = board.length;
  const columns = board[0]!.length;
  const cell = fitInto(frame, columns, rows);
  paintBoard({ ...frame, cell, rows: [0, rows], columns: [0, columns] }, board);
}

/** The tiles that are in sight. */
export function paintBoard(frame: GridFrame, board: Board, marks: Marks = {}): void {
  const { context, cell, rows, columns } = frame;
  const { selected = [], hinted = [], moment } = marks;
  if (moment) paintVanishing(frame, moment);

  const width = board[0]!.length;
  const lit = [selected, hinted].filter(({ length }) => length >= MIN_BLOCK_SIZE).flat();
  const litCells = new Set(lit.map(({ row, column }) => row * width + column));
  for (let row = rows[0]; row < rows[1]; row++) {
    for (let column = columns[0]; column < columns[1]; column++) {
      const look = lookOf(frame, board[row]!.charAt(column), litCells.has(row * width + column));
      if (!look) continue;
      const at = moment?.placeOf({ row, column }) ?? { row, column };
      if (look.lit) paintJoints(frame, at);
      drawTile(context, look, at.column * cell, at.row * cell, cell);
    }
  }
  for (const position of hinted)
    paintRing(frame, position, lookOf(frame, board[position.row]!.charAt(position.column), true)!);
}

function lookOf({ color }: Frame, letter: string, lit: boolean): TileLook | undefined {
  const tile = TILE_COLORS[COLORS.indexOf(letter)];
  return tile && { name: letter, fill: color(tile.token), motif: tile.motif, lit };
}

/** Ink in the joints binds the lit tiles into one shape, which shows without colour too. */
function paintJoints({ context, cell, color }: GridFrame, { row, column }: Position): void {
  context.fillStyle = color('ink');
  context.beginPath();
  context.roundRect(column * cell - 0.5, row * cell - 0.5, cell + 1, cell + 1, cell / 5);
  context.fill();
}

/** Tells a hint from the block under the cursor. */
function paintRing(
  { context, cell, color }: GridFrame,
  { row, column }: Position,
  { fill }: TileLook,
): void {
  context.beginPath();
  context.arc((column + 0.5) * cell, (row + 0.465) * cell, 0.37 * cell, 0, 2 * Math.PI);
  context.strokeStyle = legible(context, color('on-glaze'), fill);
  context.lineWidth = Math.max(1, cell / 22);
  context.stroke();
}

function paintVanishing(frame: GridFrame, { removed, vanish }: Moment): void {
  const { context, cell } = frame;
  const side = cell * (1 - vanish);
  const look = lookOf(frame, removed.color, true);
  if (side === 0 || !look) return;
  const inset = (cell - side) / 2;
  for (const { row, column } of removed.tiles) {
    drawTile(context, look, column * cell + inset, row * cell + inset, side);
  }
}

/** The move's points, which rise from its first tile and fade. */
export function paintPoints(frame: GridFrame, text: string, { removed, rise }: Moment): void {
  const { context, cell, columns } = frame;
  const { row, column } = removed.tiles[0]!;
  context.font = frame.font(28, 800);
  const margin = context.measureText(text).width / 2 + 6;
  const x = Math.max(margin, Math.min(columns[1] * cell - margin, (column + 0.5) * cell));
  const y = Math.max(52, (row + 0.5) * cell) - 24 * rise;
  context.globalAlpha = Math.min(1, 3 * (1 - rise));
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = 7;
  context.strokeStyle = legible(context, frame.color('on-glaze'), '#fff');
  context.fillStyle = '#fff';
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
  context.globalAlpha = 1;
}
