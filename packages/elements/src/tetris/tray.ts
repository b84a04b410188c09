// The small cards beside the field, which show the next pieces and the held one.
import { pieceCells, rulesOf, type RuleChoice } from '@recreo/tetris';
import { untracked } from '@preact/signals-core';
import { createCanvas, drawTile, h, memo, type Frame, type Text } from '../authoring';
import { lookOf } from './drawing';
import type { Seat } from './seat';

/** The room between two pieces, in their own cells. */
const GAP = 0.75;

export interface TrayOptions {
  readonly id: string;
  readonly title: Text;
  /** Their letters. */
  readonly pieces: () => string;
  /** That of one piece, in its cells. */
  readonly room: () => ReturnType<typeof roomForPieces>;
  /** How many it has room for. */
  readonly slots: () => number;
  /** Greys the pieces out. */
  readonly spent?: () => boolean;
  readonly hidden?: () => boolean;
}

/** A piece's cells as it spawns, from the top left of them, and how far they reach. */
function outlineOf(piece: string, game: RuleChoice) {
  const inBox = pieceCells(piece, 0, game);
  const left = Math.min(...inBox.map(({ column }) => column));
  const cells = inBox.map(({ row, column }) => ({ x: column - left, y: row - inBox[0]!.row }));
  return { cells, width: Math.max(...cells.map(({ x }) => x)) + 1, height: cells.at(-1)!.y + 1 };
}

/** The room that any of a game's pieces fits in as it spawns, in cells: 4 by 2 at least. */
export function roomForPieces(game: RuleChoice) {
  const outlines = Object.keys(rulesOf(game).pieces!).map((piece) => outlineOf(piece, game));
  return {
    width: Math.max(4, ...outlines.map(({ width }) => width)),
    height: Math.max(2, ...outlines.map(({ height }) => height)),
  };
}

export function tray({ labels, view }: Seat, options: TrayOptions): HTMLElement {
  const { id, title, room, slots, hidden } = options;
  const letters = memo(options.pieces);
  const spent = memo(() => options.spent?.() ?? false);
  const rows = () => (room().height + GAP) * slots();

  function paint(frame: Frame): void {
    const { context, width, height } = frame;
    const cell = Math.floor(Math.min(width / room().width, height / rows()));
    Array.from(letters()).forEach((piece, slot) => {
      const outline = outlineOf(piece, untracked(view));
      const left = Math.round((width - outline.width * cell) / 2);
      const top = Math.round(((slot + 0.5) * height) / slots() - (outline.height * cell) / 2);
      for (const { x, y } of outline.cells) {
        drawTile(
          context,
          lookOf(frame, spent() ? '#' : piece),
          left + x * cell,
          top + y * cell,
          cell,
        );
      }
    });
  }

  const { element } = createCanvas(paint, {
    id,
    role: 'img',
    'aria-label': () => Array.from(letters()).join(', ') || labels().nothing,
    style: { 'aspect-ratio': () => room().width / rows() },
  });
  return h(
    'section',
    { class: `panel tray ${id}`, part: `panel ${id}`, hidden },
    h('h2', { part: 'panel-title' }, title),
    element,
  );
}
