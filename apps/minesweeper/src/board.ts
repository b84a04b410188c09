import type { Position } from '@recreo/core';
import type { GameEvent, View } from '@recreo/minesweeper';
import {
  announce,
  bindKeys,
  createGrid,
  onPress,
  prefersReducedMotion,
  refresh,
  type GridFrame,
} from '@recreo/ui/legacy';
import { drawCover, drawFlag, drawMine, drawNumber, drawRisk, drawStarred, percent } from './cells';
import { t } from './words';

/** What the solver has added to the board. */
export interface Marks {
  readonly odds?: readonly (readonly number[])[] | undefined;
  readonly safe?: readonly Position[];
  readonly guess?: Position;
}

export interface BoardOptions {
  readonly view: () => View;
  readonly marks: () => Marks;
  /** Whether cells may shrink below a finger's size to show the whole board. */
  readonly shrunk: () => boolean;
  /** A click or a tap. */
  readonly choose: (position: Position) => void;
  readonly open: (position: Position) => void;
  readonly flag: (position: Position) => void;
}

export interface BoardView {
  readonly element: HTMLElement;
  /** Draws the board anew, uncovering cells as `events` say. */
  show(events?: readonly GameEvent[]): void;
  /** Brings the cursor to a cell. */
  point(position: Position): void;
  focus(): void;
}

const UNCOVER_MS = 140;
const RIPPLE_MS_A_CELL = 16;
const LONGEST_RIPPLE_MS = 500;

const keyOf = ({ row, column }: Position) => row * 0x10000 + column;
const keysOf = (cells: readonly Position[] = []) => new Set(cells.map(keyOf));

export function createBoardView({
  view,
  marks,
  shrunk,
  choose,
  open,
  flag,
}: BoardOptions): BoardView {
  /** When each cover that is on its way out starts to shrink. */
  let leaving = new Map<number, number>();
  let settled = 0;

  const grid = createGrid({
    label: () => t().board,
    size: () => ({ rows: view().rows.length, columns: view().rows[0]!.length }),
    cell: {
      min: () => (shrunk() ? 8 : matchMedia('(pointer: coarse)').matches ? 31 : 22),
      max: 56,
    },
    paint,
    describe,
  });

  function describe(position: Position): string {
    const symbol = view().rows[position.row]!.charAt(position.column);
    const risk = marks().odds?.[position.row]?.[position.column];
    if (symbol === '#')
      return risk === undefined ? t().hidden : `${t().hidden}, ${t().risk(percent(risk))}`;
    if (symbol === 'F')
      return keysOf(view().wrongFlags).has(keyOf(position)) ? t().wrongFlag : t().flagged;
    return { '*': t().mine, X: t().exploded }[symbol] ?? t().around(Number(symbol));
  }

  function paint({ context, cell: side, rows, columns }: GridFrame): void {
    const now = performance.now();
    const { rows: symbols, wrongFlags, status } = view();
    const { odds, safe, guess } = marks();
    const [wrong, starred] = [keysOf(wrongFlags), keysOf(safe)];
    const hovered = status === 'playing' && grid.cursor && keyOf(grid.cursor);

    function paintCell(row: number, column: number): void {
      const [symbol, key] = [symbols[row]!.charAt(column), keyOf({ row, column })];
      const risk = odds?.[row]?.[column];
      if (symbol === 'F') drawFlag(context, side, wrong.has(key));
      else if (symbol === '*' || symbol === 'X') drawMine(context, side, symbol === 'X');
      else if (symbol !== '#')
        paintUncovered(symbol, (now - (leaving.get(key) ?? -Infinity)) / UNCOVER_MS);
      else if (starred.has(key) || (guess && key === keyOf(guess)))
        drawStarred(context, side, starred.has(key));
      else if (risk === undefined) drawCover(context, side, key === hovered);
      else drawRisk(context, side, risk);
    }

    function paintUncovered(digit: string, gone: number): void {
      drawNumber(context, side, digit);
      if (gone >= 1) return;
      const inset = (side * Math.max(0, gone)) / 2;
      context.translate(inset, inset);
      drawCover(context, side - 2 * inset, gone > 0);
    }

    for (let row = rows[0]; row < rows[1]; row++) {
      for (let column = columns[0]; column < columns[1]; column++) {
        context.save();
        context.translate(column * side, row * side);
        paintCell(row, column);
        context.restore();
      }
    }
    if (now < settled) grid.invalidate();
  }

  const atPointer = (act: (position: Position) => void) => (event: PointerEvent) => {
    const position = grid.cellAt(event);
    if (position) act(position);
    refresh();
  };
  const atCursor = (act: (position: Position) => void) => ({
    press() {
      if (!grid.cursor) return;
      act(grid.cursor);
      if (view().status === 'playing') announce(describe(grid.cursor));
    },
  });
  onPress(grid.board, { primary: atPointer(choose), secondary: atPointer(flag) });
  bindKeys(
    { Enter: atCursor(open), Space: atCursor(open), f: atCursor(flag) },
    { target: grid.board },
  );

  return {
    element: grid.element,
    show(events = []) {
      const cells = events.flatMap((event) => (event.type === 'revealed' ? event.cells : []));
      const [first] = cells;
      if (first && !prefersReducedMotion()) {
        const now = performance.now();
        const delay = ({ row, column }: Position) =>
          Math.min(
            LONGEST_RIPPLE_MS,
            RIPPLE_MS_A_CELL * Math.hypot(row - first.row, column - first.column),
          );
        leaving = new Map(cells.map((cell) => [keyOf(cell), now + delay(cell)]));
        settled = now + LONGEST_RIPPLE_MS + UNCOVER_MS;
      }
      grid.invalidate();
    },
    point(position) {
      grid.cursor = position;
      grid.scrollTo(position);
    },
    focus: () => grid.board.focus({ preventScroll: true }),
  };
}
