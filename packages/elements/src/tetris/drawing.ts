// The playing field standing still: its grid, the stack, the ghost and the piece in play.
import { rulesOf, type Board, type View } from '@recreo/tetris';
import { drawTile, type Frame, type TileLook } from '../authoring';
import { fitInto, TILE_COLORS } from '../shared';

/** Letters take these in turn, so the seven pieces have their usual colours. */
const TOKENS = ['cyan', 'yellow', 'purple', 'green', 'red', 'blue', 'orange', 'teal', 'pink'];

/** In this order two pentominoes share each colour, and none shares one with its mirror image. */
const LETTERS = 'IOTSZJLFPpXnNlYzyVAWBfCUDEGHKMQRabcdeghijkmoqrstuvwx';

/** The tile for a cell of the board: plain grey, or a colour and motif that only its letter has. */
export function lookOf({ color }: Frame, name: string): TileLook {
  const index = LETTERS.indexOf(name);
  if (index < 0) return { name, fill: color('silver') };
  const { length } = TOKENS;
  const tile = TILE_COLORS.findIndex(({ token }) => token === TOKENS[index % length]);
  const { motif } = TILE_COLORS[(tile + Math.floor(index / length)) % length]!;
  return { name, fill: color(TILE_COLORS[tile]!.token), motif };
}

/** A frame whose origin is the top left of the field. `cell` is a side in pixels. */
export interface FieldFrame extends Frame {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
}

/** A whole field in its well, as large as fits the frame. */
export function paintView(frame: Frame, seen: View<string>): void {
  const { context, color } = frame;
  const { columns, rows } = rulesOf(seen);
  const cell = fitInto(frame, columns, rows);
  const field = { ...frame, cell, columns, rows };
  context.beginPath();
  context.roundRect(0, 0, columns * cell, rows * cell, cell * 0.2);
  context.clip();
  context.fillStyle = color('well');
  context.fill();
  drawGrid(field);
  drawStack(field, seen.board, seen.status === 'lost' ? 1 : 0);
  drawGhost(field, seen);
  drawActive(field, seen);
  drawIncoming(field, seen);
}

/** Differs when the picture of a view does. Most ticks change none of it, and need no drawing. */
export function pictureOf({ board, active, ghost, incoming, status }: View<string>): string {
  const resting = active && [active.piece, active.cells, active.rested > 0];
  return JSON.stringify([board, resting, ghost, incoming, status]);
}

/** The garbage that waits to rise in a match, as a bar for each attack up the left wall, to its top. */
export function drawIncoming(
  { context, cell, rows, color }: FieldFrame,
  { incoming = [] }: View<string>,
): void {
  let top = rows;
  context.fillStyle = color('danger');
  context.beginPath();
  for (const attack of incoming) {
    const height = Math.min(attack, top);
    if (height === 0) break;
    top -= height;
    context.roundRect(0, top * cell + 1, Math.max(2, cell / 5), height * cell - 2, cell);
  }
  context.fill();
}

export function drawGrid({ context, cell, columns, rows, density, color }: FieldFrame): void {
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

function drawRow(field: FieldFrame, letters: string, row: number): void {
  const { context, cell, columns } = field;
  for (let column = 0; column < columns; column++) {
    const letter = letters.charAt(column);
    if (letter !== '.') drawTile(context, lookOf(field, letter), column * cell, row * cell, cell);
  }
}

/** When the game is lost the colour drains from the stack: `faded` is the share, from the floor up. */
export function drawStack(field: FieldFrame, board: Board, faded: number): void {
  board.forEach((letters, index) => {
    const height = board.length - index;
    const grey = height <= faded * board.length;
    drawRow(field, grey ? letters.replace(/[^.]/g, '#') : letters, field.rows - height);
  });
}

/** The stack without its full rows, each other row falling by as many as went from under it. */
export function drawCollapse(
  field: FieldFrame,
  board: Board,
  full: readonly number[],
  time: number,
): void {
  board.forEach((letters, index) => {
    const row = field.rows - board.length + index;
    const fall = full.filter((gone) => gone > row).length;
    if (!full.includes(row)) drawRow(field, letters, row + fall * time * time);
  });
}

export function drawGhost(field: FieldFrame, { active, ghost }: View<string>): void {
  if (!active) return;
  const { context, cell, color } = field;
  const inset = cell * 0.09;
  context.save();
  context.beginPath();
  for (const { row, column } of ghost) {
    const side = cell - 2 * inset;
    context.roundRect(column * cell + inset, row * cell + inset, side, side, cell * 0.14);
  }
  context.lineWidth = Math.max(1.5, cell * 0.07);
  context.strokeStyle = context.fillStyle = lookOf(field, active.piece).fill;
  context.stroke();
  // The pale colours alone are too faint on the light field.
  context.globalAlpha = 0.2;
  context.fill();
  context.strokeStyle = color('ink');
  context.stroke();
  context.restore();
}

export function drawActive(field: FieldFrame, { active }: View<string>): void {
  if (!active) return;
  const { context, cell } = field;
  // It lights up while it rests, as a warning that it is about to lock.
  const look = { ...lookOf(field, active.piece), lit: active.rested > 0 };
  for (const { row, column } of active.cells)
    drawTile(context, look, column * cell, row * cell, cell);
}
