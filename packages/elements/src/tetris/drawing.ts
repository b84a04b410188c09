// The playing field standing still: its grid, the stack, the ghost and the piece in play.
import { rulesOf, type Board, type View } from '@recreo/tetris';
import { drawTile, fitInto, type Frame } from '../shared';
import { lookOf } from './looks';

/** A frame whose origin is the top left of the field. `cell` is a side in pixels. */
export interface Sheet extends Frame {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
}

/** A whole field in its well, as large as fits the frame. */
export function paintView(frame: Frame, seen: View): void {
  const { context, color } = frame;
  const { columns, rows } = rulesOf(seen);
  const cell = fitInto(frame, columns, rows);
  const sheet = { ...frame, cell, columns, rows };
  context.beginPath();
  context.roundRect(0, 0, columns * cell, rows * cell, cell * 0.2);
  context.clip();
  context.fillStyle = color('well');
  context.fill();
  drawGrid(sheet);
  drawStack(sheet, seen.board, seen.status === 'lost' ? 1 : 0);
  drawGhost(sheet, seen);
  drawActive(sheet, seen);
  drawIncoming(sheet, seen);
}

/** Differs when the picture of a view does. Most ticks change none of it, and need no drawing. */
export function pictureOf({ board, active, ghost, incoming, status }: View): string {
  const resting = active && [active.piece, active.cells, active.rested > 0];
  return JSON.stringify([board, resting, ghost, incoming, status]);
}

/** The garbage that waits to rise in a match, as a bar for each attack up the left wall. */
export function drawIncoming({ context, cell, rows, color }: Sheet, { incoming = [] }: View): void {
  let top = rows;
  context.fillStyle = color('danger');
  context.beginPath();
  for (const attack of incoming) {
    top -= attack;
    context.roundRect(0, top * cell + 1, Math.max(2, cell / 5), attack * cell - 2, cell);
  }
  context.fill();
}

export function drawGrid({ context, cell, columns, rows, density, color }: Sheet): void {
  const snap = (pixels: number) => Math.round(pixels * density) / density;
  const hair = snap(1);
  context.save();
  context.globalAlpha = 0.13;
  context.fillStyle = color('ink');
  context.beginPath();
  for (let column = 1; column < columns; column++) {
    context.rect(snap(column * cell - hair / 2), 0, hair, rows * cell);
  }
  for (let row = 1; row < rows; row++)
    context.rect(0, snap(row * cell - hair / 2), columns * cell, hair);
  context.fill();
  context.restore();
}

function drawRow(sheet: Sheet, letters: string, row: number): void {
  const { context, cell, columns } = sheet;
  for (let column = 0; column < columns; column++) {
    const letter = letters.charAt(column);
    if (letter !== '.') drawTile(context, lookOf(sheet, letter), column * cell, row * cell, cell);
  }
}

/** When the game is lost the colour drains from the stack: `faded` is the share, from the floor up. */
export function drawStack(sheet: Sheet, board: Board, faded: number): void {
  board.forEach((letters, index) => {
    const height = board.length - index;
    const grey = height <= faded * board.length;
    drawRow(sheet, grey ? letters.replace(/[^.]/g, '#') : letters, sheet.rows - height);
  });
}

/** The stack without its full rows, each other row falling by as many as went from under it. */
export function drawCollapse(
  sheet: Sheet,
  board: Board,
  full: readonly number[],
  time: number,
): void {
  board.forEach((letters, index) => {
    const row = sheet.rows - board.length + index;
    const fall = full.filter((gone) => gone > row).length;
    if (!full.includes(row)) drawRow(sheet, letters, row + fall * time * time);
  });
}

export function drawGhost(sheet: Sheet, { active, ghost }: View): void {
  if (!active) return;
  const { context, cell, color } = sheet;
  const inset = cell * 0.09;
  context.save();
  context.beginPath();
  for (const { row, column } of ghost) {
    const side = cell - 2 * inset;
    context.roundRect(column * cell + inset, row * cell + inset, side, side, cell * 0.14);
  }
  context.lineWidth = Math.max(1.5, cell * 0.07);
  context.strokeStyle = context.fillStyle = lookOf(sheet, active.piece).fill;
  context.stroke();
  // The pale glazes alone are too faint on the light field.
  context.globalAlpha = 0.2;
  context.fill();
  context.strokeStyle = color('ink');
  context.stroke();
  context.restore();
}

export function drawActive(sheet: Sheet, { active }: View): void {
  if (!active) return;
  const { context, cell } = sheet;
  // It lights up while it rests, as a warning that it is about to lock.
  const look = { ...lookOf(sheet, active.piece), lit: active.rested > 0 };
  for (const { row, column } of active.cells)
    drawTile(context, look, column * cell, row * cell, cell);
}
