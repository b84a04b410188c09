// The board as a player works it: the lit block, the hint, and the move that is being animated.
import type { Position } from '@recreo/core';
import { COLORS, getBlock, MIN_BLOCK_SIZE, points, type Block } from '@recreo/samegame';
import { createGrid, memo, signal, watch, type GridFrame } from '../authoring';
import { prefersReducedMotion } from '../shared';
import { animate } from './animation';
import type { SameGameHost } from './config';
import { paintBoard, paintPoints } from './draw';

export const pointsText = ({ labels, formatNumber }: SameGameHost, count: number): string =>
  labels().points(formatNumber(count), count);

/** The board, and a caption that says what the lit block is worth or why none is lit. */
export function createBoard(host: SameGameHost): { element: HTMLElement; caption: () => string } {
  const { controller, labels, formatNumber } = host;
  const view = () => controller.view;
  const blockAt = (cell: Position | undefined): Block =>
    cell && view().board[cell.row]?.[cell.column] ? getBlock(view().board, cell) : [];
  const selected = memo(() => (host.interactive() ? blockAt(grid.cursor) : []));
  const hint = signal<Position>();
  const hinted = memo(() => blockAt(hint.value));
  const touched = signal(false);
  let animation: ReturnType<typeof animate>;

  const grid = createGrid(host, {
    label: () => labels().board,
    size: () => ({ rows: view().board.length, columns: view().board[0]!.length }),
    cell: { min: 14, max: 84 },
    paint,
    press: { primary: press },
    cursor: { describe, onMove: () => (touched.value = false) },
  });

  function describe({ row, column }: Position): string {
    const name = labels().tileNames[COLORS.indexOf(view().board[row]!.charAt(column))];
    return name === undefined ? labels().empty : `${name}. ${caption()}`;
  }

  function paint(frame: GridFrame): void {
    const moment = animation?.();
    paintBoard(frame, view().board, { selected: selected(), hinted: hinted(), moment });
    if (moment?.rise === 1) animation = undefined;
    if (!moment || !animation) return;
    const gain = moment.removed.points;
    if (gain !== 0) paintPoints(frame, (gain > 0 ? '+' : '') + formatNumber(gain), moment);
    grid.invalidate();
  }

  function worthOf(block: Block): string {
    const gain = points(block, view().board, view().variant);
    return `${labels().tiles(formatNumber(block.length))} · ${pointsText(host, gain)}`;
  }

  function caption(): string {
    if (view().status !== 'playing') return '';
    const block = selected();
    if (block.length >= MIN_BLOCK_SIZE) {
      return touched.value ? `${worthOf(block)} · ${labels().tapAgain}` : worthOf(block);
    }
    if (block.length > 0) return labels().loneTile;
    if (hinted().length > 0) return `${labels().hint}: ${worthOf(hinted())}`;
    return labels().pointAtBlock;
  }

  function remove({ row, column }: Position): void {
    host.dispatch({ type: 'remove', row, column });
  }

  /** A finger cannot hover, so its first tap lights the block and its second removes it. */
  function press(cell: Position, { pointerType }: PointerEvent): void {
    if (!host.takeControl()) return;
    const isLit = selected().some(({ row, column }) => row === cell.row && column === cell.column);
    touched.value = pointerType !== 'mouse';
    grid.cursor = cell;
    if (isLit || !touched.value) remove(cell);
  }

  host.bindCommands({ remove: () => grid.cursor && remove(grid.cursor) }, { target: grid.board });

  host.onChange(({ cause, events }) => {
    if (cause === 'control') return;
    animation = prefersReducedMotion() ? undefined : animate(events);
    hint.value = undefined;
    // What a finger chose is gone, and whatever fell into its place was not chosen.
    if (touched.value) grid.cursor = undefined;
  });
  watch(
    () => host.config().hint,
    (cell) => {
      hint.value = cell;
      if (!cell || hinted().length === 0) return;
      grid.cursor = cell;
      grid.scrollTo(cell);
      host.announce(
        `${labels().hint}: ${labels().cell(cell.row, cell.column)}. ${worthOf(hinted())}`,
      );
    },
  );
  return { element: grid.element, caption };
}
