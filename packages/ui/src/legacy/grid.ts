// A board of square cells on a canvas, with a keyboard cursor. Cells shrink to fit the page; a
// board that still does not fit scrolls, and only the part in sight is drawn.
import type { Position } from '@recreo/core';
import { createSurface, type Frame } from './canvas';
import { h, read, refresh, watch, type Live, type Text } from './dom';
import { drawCursor, fadeEdges } from './grid-marks';
import { bindKeys } from './keyboard';
import { announce } from './notices';
import { pointerPosition } from './pointer';
import { common } from './words';

/** A frame whose origin is the board's top left. The ranges in sight exclude their ends. */
export interface GridFrame extends Frame {
  /** A cell's side. */
  readonly cell: number;
  readonly rows: readonly [number, number];
  readonly columns: readonly [number, number];
}

export interface GridOptions {
  readonly label: Text;
  /** Read on each `refresh`. */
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
  /** Takes the width of its parent, and at most the height of `--board-height`. */
  readonly element: HTMLElement;
  /** The focusable board, for keys and presses. */
  readonly board: HTMLElement;
  /** The cell under the mouse or the keyboard's cursor. */
  cursor: Position | undefined;
  cellAt(event: MouseEvent): Position | undefined;
  scrollTo(position: Position): void;
  invalidate(): void;
}

const PAGE_ROWS = 10;

export function createGrid(options: GridOptions): Grid {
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
    cursor: undefined,
    cellAt,
    scrollTo,
    invalidate: () => surface.invalidate(),
  };
  let cell = read(options.cell.min);
  let byKeyboard = false;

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
    if (byKeyboard && grid.cursor) drawCursor(frame.context, grid.cursor, cell);
    frame.context.translate(scrollLeft, scrollTop);
    fadeEdges(frame, board);
  }

  function cellAt(event: MouseEvent): Position | undefined {
    const { x, y } = pointerPosition(event, sheet);
    const { rows, columns } = options.size();
    const [row, column] = [Math.floor(y / cell), Math.floor(x / cell)];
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
    if (same && keyboard === byKeyboard) return;
    [grid.cursor, byKeyboard] = [position, keyboard];
    options.onCursor?.();
    surface.invalidate();
    refresh();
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
    announce(`${common().cell(to.row, to.column)}: ${options.describe(to)}`);
  };

  const FAR = Number.MAX_SAFE_INTEGER;
  const arrows = {
    ArrowUp: move(-1, 0),
    ArrowDown: move(1, 0),
    ArrowLeft: move(0, -1),
    ArrowRight: move(0, 1),
  };
  const leaps = {
    Home: move(0, -FAR),
    End: move(0, FAR),
    PageUp: move(-PAGE_ROWS, 0),
    PageDown: move(PAGE_ROWS, 0),
  };
  bindKeys({ ...arrows, ...leaps }, { target: board });
  board.addEventListener('focus', () => {
    if (board.matches(':focus-visible')) move(0, 0)();
  });
  // An arrow that nothing else wants brings the keyboard to the board.
  const enter = () => {
    board.focus();
    move(0, 0)();
  };
  bindKeys(Object.fromEntries(Object.keys(arrows).map((key) => [key, enter])), {
    active: () => board.offsetParent !== null,
  });

  board.addEventListener('pointermove', (event) => {
    if (event.pointerType === 'mouse') point(cellAt(event), false);
  });
  board.addEventListener('pointerleave', (event) => {
    if (event.pointerType === 'mouse' && !byKeyboard) point(undefined, false);
  });
  board.addEventListener('scroll', () => surface.draw());
  addEventListener('resize', layOut);
  // Laying out changes the height that is observed, which the observer would report as a loop.
  new ResizeObserver(() => requestAnimationFrame(layOut)).observe(element);
  watch(
    element,
    () => `${options.size().rows} ${options.size().columns} ${read(options.cell.min)}`,
    () => {
      grid.cursor = undefined;
      layOut();
    },
  );
  return grid;
}

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

function resize({ style }: HTMLElement, width: number, height: number): void {
  style.width = `${width}px`;
  style.height = `${height}px`;
}
