// A board of cells on a canvas, with presses and a cursor. Only the part in sight is drawn.
import { signal } from '@preact/signals-core';
import type { AnyEngine, Position } from '@recreo/core';
import { clamp } from '@recreo/core/authoring';
import { cancelPaint, requestPaint } from '../loop';
import type { Config } from './api';
import { createCanvas, type Frame } from './canvas';
import type { Host } from './definition';
import { h, type Text } from './dom';
import styles from './grid.css?inline';
import { drawCursor, fadeEdges } from './grid-marks';
import { onPress, pointerPosition, type PressHandlers } from './pointer';
import { listen, onCleanup, read, watch, type Live } from './scope';
import { adoptStyles } from './styles';
import { SQUARES, type Tiling } from './tiling';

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

/** What moves a grid's cursor. */
export type GridCommand = keyof typeof GRID_KEYS;

/** A frame whose origin is the board's top left. The ranges in sight exclude their ends. */
export interface GridFrame extends Frame {
  /** A cell's side. */
  readonly cell: number;
  readonly rows: readonly [number, number];
  readonly columns: readonly [number, number];
}

/** What a grid shows, and what a person can do on it. */
export interface GridOptions {
  /** What a screen reader calls the board. */
  readonly label: Text;
  readonly size: () => { readonly rows: number; readonly columns: number };
  /** The least and the greatest side of a cell, in CSS pixels: 16 and 96 by default. */
  readonly cell?: { readonly min: Live<number>; readonly max: number };
  /** For cells that are not squares, such as hexagons. It is live. */
  readonly tiling?: () => Tiling;
  /** Draws the cells. It is called again when a signal that it read changes. */
  readonly paint: (frame: GridFrame) => void;
  /** What a click or a tap on a cell does. */
  readonly press?: PressHandlers<(cell: Position, event: PointerEvent) => void>;
  /** Gives the grid a cursor, which the mouse moves, and the commands of `GRID_KEYS`. */
  readonly cursor?: {
    /** What a screen reader says of a cell, after its position. */
    readonly describe: (cell: Position) => string;
    readonly onMove?: () => void;
  };
}

/** What `createGrid` gives. */
export interface Grid {
  /** Takes the width of its parent, and at most the height of `--recreo-board-height`. */
  readonly element: HTMLElement;
  /** The part that takes the focus, as a `target` for keys. */
  readonly board: HTMLElement;
  /** The cell under the mouse or the keyboard's cursor. It is live, and a new game has none. */
  cursor: Position | undefined;
  scrollTo(position: Position): void;
  /** Draws at the next frame, such as the next step of an animation. */
  invalidate(this: void): void;
}

const PAGE_ROWS = 10;

/** A board of cells, which shrink to fit the page. One that still does not fit scrolls. */
export function createGrid<Game extends AnyEngine, Settings extends Config<Game, unknown>>(
  host: Host<Game, Settings>,
  options: GridOptions,
): Grid;
export function createGrid(host: Host, options: GridOptions): Grid {
  const { min: leastCell, max: greatestCell } = options.cell ?? { min: 16, max: 96 };
  const { tiling = () => SQUARES } = options;
  const extent = () => tiling().extent(options.size().rows, options.size().columns);
  const cursor = signal<Position>();
  const byKeyboard = signal(false);
  const canvas = createCanvas(paint);
  const sheet = h('div', { class: 'grid-sheet' }, canvas.element);
  const board = h(
    'div',
    { class: 'grid-board', tabindex: 0, role: 'application', 'aria-label': options.label },
    sheet,
  );
  const element = h('div', { class: 'grid' }, h('div', { class: 'well', part: 'board' }, board));
  const grid: Grid = {
    element,
    board,
    get cursor() {
      return cursor.value;
    },
    set cursor(position) {
      cursor.value = position;
    },
    scrollTo,
    invalidate: canvas.invalidate,
  };
  let cell = read(leastCell);
  const cellAtPixel = (x: number, y: number) => tiling().cellAt(x / cell, y / cell);

  function layOut(): void {
    if (!element.isConnected) return;
    const { across, down } = extent();
    const rim = board.parentElement!.offsetWidth - board.offsetWidth;
    const tallest = parseFloat(getComputedStyle(board).maxHeight);
    const fitting = Math.floor(Math.min((element.clientWidth - rim) / across, tallest / down));
    cell = Math.max(read(leastCell), Math.min(greatestCell, fitting));
    resize(sheet, Math.ceil(across * cell), Math.ceil(down * cell));
    resize(canvas.element, board.clientWidth, board.clientHeight);
    canvas.invalidate();
  }

  function paint(frame: Frame): void {
    const { rows, columns } = options.size();
    const { scrollLeft, scrollTop } = board;
    const first = cellAtPixel(scrollLeft, scrollTop);
    const last = cellAtPixel(scrollLeft + frame.width, scrollTop + frame.height);
    // One more each way, for the cells of a staggered row.
    const inSight = (from: number, to: number, count: number) =>
      [Math.max(0, from - 1), Math.min(count, to + 2)] as const;
    frame.context.translate(-scrollLeft, -scrollTop);
    options.paint({
      ...frame,
      cell,
      rows: inSight(first.row, last.row, rows),
      columns: inSight(first.column, last.column, columns),
    });
    if (byKeyboard.value && grid.cursor) drawCursor(frame, grid.cursor, cell, tiling());
    frame.context.translate(scrollLeft, scrollTop);
    fadeEdges(frame, board);
  }

  function cellAt(event: MouseEvent): Position | undefined {
    const { x, y } = pointerPosition(event, sheet);
    const { rows, columns } = options.size();
    const { row, column } = cellAtPixel(x, y);
    return row >= 0 && row < rows && column >= 0 && column < columns ? { row, column } : undefined;
  }

  function scrollTo(position: Position): void {
    const { x, y } = tiling().cornerOf(position);
    const near = (scroll: number, index: number, length: number) =>
      clamp(scroll, (index + 2) * cell - length, (index - 1) * cell);
    board.scrollTo(
      near(board.scrollLeft, x, board.clientWidth),
      near(board.scrollTop, y, board.clientHeight),
    );
  }

  function moveCursor(position: Position | undefined, keyboard: boolean): void {
    const same = position?.row === grid.cursor?.row && position?.column === grid.cursor?.column;
    if (same && keyboard === byKeyboard.value) return;
    cursor.value = position;
    byKeyboard.value = keyboard;
    options.cursor?.onMove?.();
  }

  /** The first key only shows the cursor, at the top left. */
  const move = (down: number, right: number) => () => {
    const { rows, columns } = options.size();
    const { row, column } = grid.cursor ?? { row: -Infinity, column: -Infinity };
    const wraps = tiling().wraps && grid.cursor && Math.abs(down + right) === 1;
    const within = (index: number, count: number) =>
      wraps ? (index + count) % count : clamp(index, 0, count - 1);
    const to = { row: within(row + down, rows), column: within(column + right, columns) };
    moveCursor(to, true);
    scrollTo(to);
    host.announce(`${host.labels().cell(to.row, to.column)}: ${options.cursor!.describe(to)}`);
  };

  function bindCursor(): void {
    const FAR = Number.MAX_SAFE_INTEGER;
    const commands = {
      up: move(-1, 0),
      down: move(1, 0),
      left: move(0, -1),
      right: move(0, 1),
      rowStart: move(0, -FAR),
      rowEnd: move(0, FAR),
      pageUp: move(-PAGE_ROWS, 0),
      pageDown: move(PAGE_ROWS, 0),
    };
    host.bindCommands(commands, { target: board });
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
      if (event.pointerType === 'mouse' && host.interactive()) moveCursor(cellAt(event), false);
    });
    listen(board, 'pointerleave', (event) => {
      if (event.pointerType === 'mouse' && !byKeyboard.value) moveCursor(undefined, false);
    });
  }

  function bindPresses({ primary, secondary, middle }: NonNullable<GridOptions['press']>): void {
    const onCell = (handler: typeof primary) => (event: PointerEvent) => {
      const pressed = cellAt(event);
      if (pressed) handler(pressed, event);
    };
    onPress(board, {
      primary: onCell(primary),
      secondary: secondary && onCell(secondary),
      middle: middle && onCell(middle),
    });
  }

  adoptStyles(host.element.shadowRoot!, styles);
  if (options.cursor) bindCursor();
  if (options.press) bindPresses(options.press);
  listen(board, 'scroll', canvas.invalidate);
  listen(host.element.ownerDocument.defaultView!, 'resize', layOut);
  // It is in the page by then, and so has its size in its first frame.
  queueMicrotask(layOut);
  // Laying out changes the height that is observed, which the observer would report as a loop.
  const observer = new ResizeObserver(() => requestPaint(layOut));
  observer.observe(element);
  onCleanup(() => {
    observer.disconnect();
    cancelPaint(layOut);
  });
  watch(
    () => `${extent().across} ${extent().down} ${read(leastCell)}`,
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
