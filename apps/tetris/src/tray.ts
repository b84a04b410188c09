// The small cards beside the field, which show the next pieces and the held one.
import { pieceCells, type Piece } from '@recreo/tetris';
import { createSurface, drawTile, h, watch, type Frame, type Text } from '@recreo/ui/legacy';
import { lookOf } from './looks';
import { t } from './words';

/** The room for one piece, in its own cells. */
const SLOT = { width: 4, height: 2.75 };

export interface TrayOptions {
  readonly id: string;
  readonly title: Text;
  readonly pieces: () => readonly Piece[];
  /** Greys the pieces out. */
  readonly spent?: () => boolean;
  readonly hidden?: () => boolean;
}

export function tray({ id, title, pieces, spent = () => false, hidden }: TrayOptions): HTMLElement {
  const surface = createSurface((frame) => paint(frame, pieces(), spent()), {
    id,
    role: 'img',
    'aria-label': () => pieces().join(', ') || t().nothing,
  });
  const { element } = surface;
  watch(
    element,
    () => Math.max(1, pieces().length),
    (slots) => (element.style.aspectRatio = `${SLOT.width} / ${SLOT.height * slots}`),
  );
  watch(
    element,
    () => [...pieces(), spent()].join(),
    () => surface.invalidate(),
  );
  return h('section', { class: `panel tray ${id}`, hidden }, h('h2', {}, title), element);
}

function paint({ context, width }: Frame, pieces: readonly Piece[], spent: boolean): void {
  const cell = Math.floor(width / SLOT.width);
  pieces.forEach((piece, slot) => {
    const cells = pieceCells(piece);
    const left = width / 2 - middleOf(cells.map(({ column }) => column)) * cell;
    const top =
      ((slot + 0.5) * SLOT.height * width) / SLOT.width -
      middleOf(cells.map(({ row }) => row)) * cell;
    for (const { row, column } of cells) {
      const [x, y] = [Math.round(left) + column * cell, Math.round(top) + row * cell];
      drawTile(context, lookOf(spent ? '#' : piece), x, y, cell);
    }
  });
}

const middleOf = (lines: readonly number[]) => (Math.min(...lines) + Math.max(...lines) + 1) / 2;
