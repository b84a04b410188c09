// The grid, and the moves that presses and keys make on it.
import type { Position } from '@recreo/core';
import type { Move, View } from '@recreo/minesweeper';
import { createGrid, watch, type GridFrame, type Signal } from '../authoring';
import type { Advisor } from './advisor';
import { percent } from './cells';
import type { MinesweeperHost } from './config';
import { among, paintCells } from './draw';
import { startRipple } from './ripple';

export interface BoardOptions {
  readonly view: () => View;
  readonly advisor: Advisor;
  /** Whether a tap on a hidden cell flags it. */
  readonly flagging: Signal<boolean>;
  /** Whether cells may shrink below a finger's size to show the whole board. */
  readonly shrunk: Signal<boolean>;
  readonly play: (move: Move) => void;
}

export function createBoard(host: MinesweeperHost, options: BoardOptions): HTMLElement {
  const { view, advisor, flagging, shrunk, play } = options;
  const { labels } = host;
  let ripple: ReturnType<typeof startRipple>;

  const symbolAt = ({ row, column }: Position) => view().rows[row]!.charAt(column);
  const isCovered = (cell: Position) => '#?F'.includes(symbolAt(cell));
  const chord = (cell: Position) => play({ type: 'chord', ...cell });
  const flag = (cell: Position) => play({ type: 'flag', ...cell });
  const open = (cell: Position) => play({ type: isCovered(cell) ? 'reveal' : 'chord', ...cell });
  const tap = (cell: Position) => (flagging.value && isCovered(cell) ? flag : open)(cell);

  const grid = createGrid(host, {
    label: () => labels().board,
    size: () => ({ rows: view().rows.length, columns: view().rows[0]!.length }),
    cell: {
      min: () => (shrunk.value ? 8 : matchMedia('(pointer: coarse)').matches ? 31 : 22),
      max: 56,
    },
    paint,
    press: { primary: tap, secondary: flag, middle: chord },
    cursor: { describe },
  });

  function paint(frame: GridFrame): void {
    if (ripple?.isOver()) ripple = undefined;
    const cursor = view().status === 'playing' ? grid.cursor : undefined;
    paintCells(frame, view(), { ...advisor.marks(), cursor, uncovered: ripple?.uncovered });
    if (ripple) grid.invalidate();
  }

  function describe(cell: Position): string {
    const { odds, oddsPending, numbers } = advisor.marks();
    const text = labels();
    const symbol = symbolAt(cell);
    const risk = oddsPending || !isCovered(cell) ? undefined : odds?.[cell.row]?.[cell.column];
    const names: Partial<Record<string, string>> = {
      '#': text.hidden,
      '?': text.questioned,
      F: among(view().wrongFlags)(cell) ? text.wrongFlag : text.flagged,
      '*': text.mine,
      X: text.exploded,
    };
    const parts = [
      names[symbol] ?? text.around(Number(symbol)),
      risk !== undefined && text.risk(percent(risk)),
      among(numbers)(cell) && text.ringed,
    ];
    return parts.filter(Boolean).join(', ');
  }

  const atCursor = (act: (cell: Position) => void) => ({
    press() {
      if (!grid.cursor) return;
      act(grid.cursor);
      if (view().status === 'playing') host.announce(describe(grid.cursor));
    },
  });
  host.bindCommands({ reveal: atCursor(open), flag: atCursor(flag) }, { target: grid.board });

  host.onChange(({ cause, events }) => {
    const cells = events.flatMap((event) => (event.type === 'revealed' ? event.cells : []));
    if (cells.length > 0 || cause === 'start' || cause === 'jump') ripple = startRipple(cells);
  });
  watch(advisor.target, (cell) => {
    if (!cell) return;
    grid.cursor = cell;
    grid.scrollTo(cell);
  });
  return grid.element;
}
