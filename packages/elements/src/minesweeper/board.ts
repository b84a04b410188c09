// The grid, and the moves that presses and keys make on it.
import type { Position } from '@recreo/core';
import { neighboursOf, rulesOf, type Move, type View } from '@recreo/minesweeper';
import { createGrid, watch, type GridFrame, type Signal } from '../authoring';
import type { Advisor } from './advisor';
import { percent } from './cells';
import type { MinesweeperHost } from './config';
import { among, paintCells } from './draw';
import type { MinesweeperLabels } from './labels';
import { startRipple } from './ripple';
import { tilingOf } from './tiling';

/** Whether a number counts other cells than those that a player is used to. */
function hasOwnNeighbours(view: View): boolean {
  const { neighbours, wrap } = rulesOf(view);
  return neighbours !== 'square' || wrap;
}

/** How a board differs from the classic one, in words. It is empty if it does not. */
export function describeRules(view: View, labels: Required<MinesweeperLabels>): string {
  const { neighbours, wrap } = rulesOf(view);
  const sentences = [
    neighbours === 'knight' && labels.knights,
    wrap && labels.joined,
    hasOwnNeighbours(view) && labels.pointAtNumber,
  ];
  return sentences.filter(Boolean).join(' ');
}

export interface BoardOptions {
  readonly view: () => View;
  readonly advisor: Advisor;
  /** Whether a tap on a hidden cell flags it. */
  readonly flagging: Signal<boolean>;
  /** Whether cells may shrink below a finger's size to show the whole board. */
  readonly shrunk: Signal<boolean>;
  /** Set to whether the whole board is in sight. */
  readonly fits: Signal<boolean>;
  readonly play: (move: Move) => void;
}

export function createBoard(host: MinesweeperHost, options: BoardOptions): HTMLElement {
  const { view, advisor, flagging, shrunk, fits, play } = options;
  const { labels } = host;
  let ripple: ReturnType<typeof startRipple>;

  const symbolAt = ({ row, column }: Position) => view().rows[row]?.[column] ?? '-';
  const isCovered = (cell: Position) => '#?F'.includes(symbolAt(cell));
  const chord = (cell: Position) => play({ type: 'chord', ...cell });
  const flag = (cell: Position) => play({ type: 'flag', ...cell });
  const open = (cell: Position) => play({ type: isCovered(cell) ? 'reveal' : 'chord', ...cell });
  const countedBy = (cell: Position | undefined) =>
    cell && hasOwnNeighbours(view()) && /\d/.test(symbolAt(cell)) ? neighboursOf(view(), cell) : [];

  // A little less, where that lets an easy board and its margin fit a phone.
  const fingerSize = () => (hasOwnNeighbours(view()) ? 28 : 31);

  function tap(cell: Position): void {
    // A finger cannot hover, so its tap brings the cursor.
    if (hasOwnNeighbours(view())) grid.cursor = cell;
    (flagging.value && isCovered(cell) ? flag : open)(cell);
  }

  function label(): string {
    const text = labels();
    const shape = rulesOf(view()).neighbours === 'hex' && text.hexagons;
    return [text.board, shape, describeRules(view(), text)].filter(Boolean).join(' ');
  }

  const grid = createGrid(host, {
    label,
    tiling: () => tilingOf(view()),
    size: () => ({ rows: view().rows.length, columns: view().rows[0]!.length }),
    cell: {
      min: () => (shrunk.value ? 8 : matchMedia('(pointer: coarse)').matches ? fingerSize() : 22),
      max: 56,
    },
    paint,
    press: { primary: tap, secondary: flag, middle: chord },
    cursor: { describe },
  });

  function paint(frame: GridFrame): void {
    const { scrollWidth, scrollHeight } = grid.board;
    fits.value = scrollWidth - frame.width < 2 && scrollHeight - frame.height < 2;
    if (ripple?.isOver()) ripple = undefined;
    const cursor = view().status === 'playing' ? grid.cursor : undefined;
    const counted = countedBy(grid.cursor);
    paintCells(frame, view(), {
      ...advisor.marks(),
      cursor,
      counted,
      uncovered: ripple?.uncovered,
    });
    if (ripple) grid.invalidate();
  }

  function describe(cell: Position): string {
    const { odds, oddsPending, numbers } = advisor.marks();
    const text = labels();
    const symbol = symbolAt(cell);
    const risk = oddsPending || !isCovered(cell) ? undefined : odds?.[cell.row]?.[cell.column];
    const names: Partial<Record<string, string>> = {
      '-': text.gap,
      '#': text.hidden,
      '?': text.questioned,
      F: among(view().wrongFlags)(cell) ? text.wrongFlag : text.flagged,
      '*': text.mine,
      X: text.exploded,
    };
    const covered = countedBy(cell)
      .filter(isCovered)
      .map(
        (at) =>
          `${text.cell(at.row, at.column)}: ${symbolAt(at) === 'F' ? text.flagged : text.hidden}`,
      );
    const parts = [
      names[symbol] ?? text.around(Number(symbol)),
      risk !== undefined && text.risk(percent(risk)),
      among(numbers)(cell) && text.ringed,
      covered.length > 0 && text.counts(covered.join('; ')),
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
