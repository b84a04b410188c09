// The small cards beside the field, which show the next pieces and the held one.
import { pieceCells, type Piece } from '@recreo/tetris';
import { createCanvas, drawTile, h, memo, type Frame, type Text } from '../authoring';
import { lookOf } from './drawing';
import type { Seat } from './seat';

/** The room for one piece, in its own cells. */
const SLOT = { width: 4, height: 2.75 };

export interface TrayOptions {
  readonly id: string;
  readonly title: Text;
  /** Their letters. */
  readonly pieces: () => string;
  /** Greys the pieces out. */
  readonly spent?: () => boolean;
  readonly hidden?: () => boolean;
}

export function tray({ labels }: Seat, options: TrayOptions): HTMLElement {
  const { id, title, hidden } = options;
  const letters = memo(options.pieces);
  const spent = memo(() => options.spent?.() ?? false);
  const pieces = () => Array.from(letters()) as Piece[];
  const { element } = createCanvas((frame) => paint(frame, pieces(), spent()), {
    id,
    role: 'img',
    'aria-label': () => pieces().join(', ') || labels().nothing,
    style: { 'aspect-ratio': () => SLOT.width / (SLOT.height * Math.max(1, letters().length)) },
  });
  return h('section', { class: `panel tray ${id}`, hidden }, h('h2', {}, title), element);
}

function paint(frame: Frame, pieces: readonly Piece[], spent: boolean): void {
  const { context, width } = frame;
  const cell = Math.floor(width / SLOT.width);
  pieces.forEach((piece, slot) => {
    const cells = pieceCells(piece);
    const left = width / 2 - middleOf(cells.map(({ column }) => column)) * cell;
    const top =
      ((slot + 0.5) * SLOT.height * width) / SLOT.width -
      middleOf(cells.map(({ row }) => row)) * cell;
    for (const { row, column } of cells) {
      const x = Math.round(left) + column * cell;
      const y = Math.round(top) + row * cell;
      drawTile(context, lookOf(frame, spent ? '#' : piece), x, y, cell);
    }
  });
}

const middleOf = (lines: readonly number[]) => (Math.min(...lines) + Math.max(...lines) + 1) / 2;
