// What is drawn over the field for a moment. `t` runs from 0 to 1, and `cell` is a side in pixels.
import { drawTile } from '../authoring';
import { lookOf, type FieldFrame } from './drawing';
import type { Motion } from './motion';

type Effect = (field: FieldFrame, motion: Motion, t: number) => void;

/** The trail of a hard drop. */
export const drawStreak: Effect = (field, { locked, dropped }, t) => {
  const { context, cell } = field;
  context.globalAlpha = 0.45 * (1 - t);
  for (const column of new Set(locked.cells.map(({ column }) => column))) {
    const bottom = locked.cells.find((filled) => filled.column === column)!.row * cell;
    const top = Math.max(0, bottom - dropped * cell * (1 - t));
    const { fill } = lookOf(field, locked.piece);
    const trail = context.createLinearGradient(0, top, 0, bottom);
    trail.addColorStop(0, `color-mix(in srgb, ${fill} 1%, transparent)`);
    trail.addColorStop(1, fill);
    context.fillStyle = trail;
    context.fillRect(column * cell, top, cell, bottom - top);
  }
};

/** A glint on the piece that has just locked, or a thinning beam along each row that it filled. */
export const drawShine: Effect = ({ context, cell, columns }, { locked, cleared }, t) => {
  const shine = (row: number, column: number, width: number, height: number) => {
    const top = row + (1 - height) / 2;
    context.roundRect(column * cell, top * cell, width * cell, height * cell, cell * 0.18);
  };
  context.beginPath();
  if (cleared) for (const row of cleared.rows) shine(row, 0, columns, (1 - t) ** 2);
  else for (const { row, column } of locked.cells) shine(row, column, 1, 1);
  context.globalAlpha = cleared ? 0.9 : 0.55 * (1 - t);
  context.fillStyle = '#fff';
  context.fill();
};

/** The tiles of full rows leap out and shrink away, from the middle to the walls. */
export const drawBurst: Effect = (field, { cleared }, t) => {
  const { context, cell, columns, rows } = field;
  for (const row of cleared?.rows ?? []) {
    const letters = cleared!.board[row - rows + cleared!.board.length]!;
    for (let column = 0; column < columns; column++) {
      const fromMiddle = (column + 0.5) / (columns / 2) - 1;
      const flown = Math.max(0, t - 0.2 * Math.abs(fromMiddle)) / 0.8;
      const side = cell * Math.max(0, 1 - flown);
      // Scattered, but the same in every frame.
      const vigour = 1 + ((row * 7 + column * 13) % 5) / 2;
      const x = column + 0.5 + 0.6 * fromMiddle * flown;
      const y = row + 0.5 - vigour * 2 * flown + 5 * flown * flown;
      context.save();
      context.translate(x * cell, y * cell);
      context.rotate(fromMiddle * vigour * 2 * flown);
      drawTile(context, lookOf(field, letters.charAt(column)), -side / 2, -side / 2, side);
      context.restore();
    }
  }
};

/** The name of a clear and its points, high on the field where they hide no stack. */
export function drawWords(field: FieldFrame, { words }: Motion, t: number, still: boolean) {
  const { context, cell, columns, rows, color, font } = field;
  const pop = still ? 1 : 1 - 0.3 * Math.max(0, 1 - t * 10) ** 2;
  context.globalAlpha = still ? 1 : Math.min(1, t * 15, (1 - t) * 4);
  context.translate((columns / 2) * cell, (rows * 0.275 - (still ? 0 : t * 0.6)) * cell);
  context.scale(pop, pop);
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = cell * 0.25;
  context.strokeStyle = color('well');
  context.fillStyle = color('ink');
  words.forEach((text, line) => {
    context.font = line === 0 ? font(cell * 1.1, 800) : font(cell * 0.65, 650);
    const y = line === 0 ? 0 : (0.15 + line * 0.85) * cell;
    context.strokeText(text, 0, y, (columns - 1) * cell);
    context.fillText(text, 0, y, (columns - 1) * cell);
  });
}
