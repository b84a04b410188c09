// What a grid draws over its game's cells.
import type { Position } from '@recreo/core';
import type { Frame } from './canvas';
import { roundedSquare } from './tiles';
import type { Tiling } from './tiling';

const FADE = 22;

/** Two rings, so that one of them shows on any colour. */
export function drawCursor({ context, color }: Frame, at: Position, cell: number, tiling: Tiling) {
  const { x, y } = tiling.cornerOf(at);
  const { outline = roundedSquare } = tiling;
  context.beginPath();
  outline(context, x * cell + 1.5, y * cell + 1.5, cell - 3, cell - 3);
  for (const [token, width] of [
    ['surface', 5],
    ['ink', 2.5],
  ] as const) {
    context.strokeStyle = color(token);
    context.lineWidth = width;
    context.stroke();
  }
}

/** Fades each edge that has more of the board beyond it, since phones hide their scroll bars. */
export function fadeEdges({ context, width, height }: Frame, scroller: HTMLElement): void {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight } = scroller;
  const edges = [
    [scrollLeft, 0, 0, FADE, 0],
    [scrollTop, 0, 0, 0, FADE],
    [scrollWidth - scrollLeft - width, width, 0, width - FADE, 0],
    [scrollHeight - scrollTop - height, 0, height, 0, height - FADE],
  ] as const;
  context.globalCompositeOperation = 'destination-out';
  for (const [beyond, x0, y0, x1, y1] of edges) {
    if (beyond < 2) continue;
    const gradient = context.createLinearGradient(x0, y0, x1, y1);
    gradient.addColorStop(0, 'rgb(0 0 0 / 0.85)');
    gradient.addColorStop(1, 'transparent');
    context.fillStyle = gradient;
    context.fillRect(0, 0, width, height);
  }
}
