// A board of square cells on a canvas, with a keyboard cursor. Cells shrink to fit the page; a
// board that still does not fit scrolls, and only the part in sight is drawn.
import { clamp } from '@recreo/core/authoring';
import { signal } from '@preact/signals-core';
import type { Position } from '@recreo/core';
import { createSurface, type Frame } from './canvas';
import type { Host } from './definition';
import { h, type Text } from './dom';
import { drawCursor, fadeEdges } from './grid-marks';
import { cancelPaint, requestPaint } from './paint-queue';
import { pointerPosition } from './pointer';
import { listen, onCleanup, read, watch, type Live } from './scope';

/** The commands of a grid's cursor, with their usual keys. */
export const GRID_KEYS = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  rowStart: ['Home'],
  rowEnd: ['End'],
  pageUp: ['PageUp'],
  pageDown: ['PageDown'],
} as const;

export type GridCommand = keyof typeof GRID_KEYS;

type GridHost = Pick<Host, 'announce' | 'bindCommands' | 'interactive' | 'labels'> & {
  onChange(listener: (change: { readonly cause: string }) => void): void;
};

/** A frame whose origin is the board's top left. The ranges in sight exclude their ends. */
export interface GridFrame extends Frame {
  /** A cell's side. */
  readonly cell: number;
  readonly rows: readonly [number, number];
  readonly columns: readonly [number, number];
}

export interface GridOptions {
  readonly label: Text;
  readonly size: () => { readonly rows: number; readonly columns: number };
  /** The least and the greatest side of a cell, in CSS pixels. */
  readonly cell: { readonly min: Live<number>; readonly max: number };
  readonly paint: (frame: GridFrame) => void;
  /** What a screen reader says of a cell, after its position. */
  readonly describe: (position: Position) => string;
  /** Called when the mouse or the arrows move the cursor. */
  readonly onCursor?: () => void;
}

export interface Grid {
  /** Takes the width of its parent, and at most the height of `--recreo-board-height`. */
  readonly element: HTMLElement;
  /** The focusable board, for keys and presses. */
  readonly board: HTMLElement;
  /** The cell under the mouse or the keyboard's cursor. It is live, and a new game has none. */
  cursor: Position | undefined;
  cellAt(event: MouseEvent): Position | undefined;
  scrollTo(position: Position): void;
  invalidate(this: void): void;
}

const PAGE_ROWS = 10;

export function createGrid(host: GridHost, options: GridOptions): Grid {
  const cursor = signal<Position>();
  const byKeyboard = signal(false);
  const surface = createSurface(paint);
  const sheet = h('div', { class: 'grid-sheet' }, surface.element);
  const board = h(
    'div',
    { class: 'grid-board', tabindex: 0, role: 'application', 'aria-label': options.label },
    sheet,
  );
  const element = h('div', { class: 'grid' }, h('div', { class: 'well' }, board));
  const grid: Grid = {
    element,
    board,
    get cursor() {
      return cursor.value;
    },
    set cursor(position) {
      cursor.value = position;
    },
    cellAt,
    scrollTo,
    invalidate: surface.invalidate,
  };
  let cell = read(options.cell.min);

  function layOut(): void {
    if (!element.isConnected) return;
    const { rows, columns } = options.size();
    const rim = board.parentElement!.offsetWidth - board.offsetWidth;
    const tallest = parseFloat(getComputedStyle(board).maxHeight);
    const fitting = Math.floor(Math.min((element.clientWidth - rim) / columns, tallest / rows));
    cell = Math.max(read(options.cell.min), Math.min(options.cell.max, fitting));
    resize(sheet, columns * cell, rows * cell);
    resize(surface.element, board.clientWidth, board.clientHeight);
    surface.invalidate();
  }

  function paint(frame: Frame): void {
    const { rows, columns } = options.size();
    const { scrollLeft, scrollTop } = board;
    const inSight = (from: number, length: number, count: number) =>
      [
        Math.max(0, Math.floor(from / cell)),
        Math.min(count, Math.ceil((from + length) / cell)),
      ] as const;
    frame.context.translate(-scrollLeft, -scrollTop);
    options.paint({
      ...frame,
      cell,
      rows: inSight(scrollTop, frame.height, rows),
      columns: inSight(scrollLeft, frame.width, columns),
    });
    if (byKeyboard.value && grid.cursor) drawCursor(frame, grid.cursor, cell);
    frame.context.translate(scrollLeft, scrollTop);
    fadeEdges(frame, board);
  }

  function cellAt(event: MouseEvent): Position | undefined {
    const { x, y } = pointerPosition(event, sheet);
    const { rows, columns } = options.size();
    const row = Math.floor(y / cell);
    const column = Math.floor(x / cell);
    return row >= 0 && row < rows && column >= 0 && column < columns ? { row, column } : undefined;
  }

  function scrollTo({ row, column }: Position): void {
    const near = (scroll: number, index: number, length: number) =>
      clamp(scroll, (index + 2) * cell - length, (index - 1) * cell);
    board.scrollTo(
      near(board.scrollLeft, column, board.clientWidth),
      near(board.scrollTop, row, board.clientHeight),
    );
  }

  function point(position: Position | undefined, keyboard: boolean): void {
    const same = position?.row === grid.cursor?.row && position?.column === grid.cursor?.column;
    if (same && keyboard === byKeyboard.value) return;
    cursor.value = position;
    byKeyboard.value = keyboard;
    options.onCursor?.();
  }

  /** The first key only shows the cursor, at the top left. */
  const move = (down: number, right: number) => () => {
    const { rows, columns } = options.size();
    const { row, column } = grid.cursor ?? { row: -Infinity, column: -Infinity };
    const to = {
      row: clamp(row + down, 0, rows - 1),
      column: clamp(column + right, 0, columns - 1),
    };
    point(to, true);
    scrollTo(to);
    host.announce(`${host.labels().cell(to.row, to.column)}: ${options.describe(to)}`);
  };

  const FAR = Number.MAX_SAFE_INTEGER;
  const arrows = { up: move(-1, 0), down: move(1, 0), left: move(0, -1), right: move(0, 1) };
  const leaps = {
    rowStart: move(0, -FAR),
    rowEnd: move(0, FAR),
    pageUp: move(-PAGE_ROWS, 0),
    pageDown: move(PAGE_ROWS, 0),
  };
  host.bindCommands({ ...arrows, ...leaps }, { target: board });
  // An arrow that nothing else wants brings the keyboard to the board.
  const enter = () => {
    board.focus();
    move(0, 0)();
  };
  host.bindCommands({ up: enter, down: enter, left: enter, right: enter });
  listen(board, 'keyup', ({ key }) => {
    if (key === 'Tab' && host.interactive()) move(0, 0)();
  });

  listen(board, 'pointermove', (event) => {
    if (event.pointerType === 'mouse' && host.interactive()) point(cellAt(event), false);
  });
  listen(board, 'pointerleave', (event) => {
    if (event.pointerType === 'mouse' && !byKeyboard.value) point(undefined, false);
  });
  listen(board, 'scroll', surface.invalidate);
  listen(window, 'resize', layOut);
  // Laying out changes the height that is observed, which the observer would report as a loop.
  const observer = new ResizeObserver(() => requestPaint(layOut));
  observer.observe(element);
  onCleanup(() => {
    observer.disconnect();
    cancelPaint(layOut);
  });
  watch(
    () => `${options.size().rows} ${options.size().columns} ${read(options.cell.min)}`,
    () => {
      grid.cursor = undefined;
      layOut();
    },
  );
  host.onChange(({ cause }) => {
    if (cause === 'start') grid.cursor = undefined;
  });
  return grid;
}

function resize({ style }: HTMLElement, width: number, height: number): void {
  style.width = `${width}px`;
  style.height = `${height}px`;
}
