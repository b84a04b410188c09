// The editor's board: marking cells by pointer and by keyboard.
import { bounds, CLASSICS, initialize, liveCells, render, step } from '@recreo/life';
import { announce, bindKeys, common, pointerPosition, refresh, watch } from '@recreo/ui/legacy';
import type { Classic } from '../games';
import { plotOf, universeOf } from '../universe';
import { contains, enclose, type Cell, type Point } from '../viewport/camera';
import type { Stroke } from '../viewport/gestures';
import { paintCursor, paintGhosts } from '../viewport/paint';
import { createViewport } from '../viewport/viewport';
import { t } from '../words';
import type { Draft } from './draft';

export const TOOLS = ['draw', 'stamp', 'move'] as const;

export interface Brush {
  tool: (typeof TOOLS)[number];
  stamp: Classic;
  /** Quarter turns of the stamp, clockwise. */
  turns: number;
}

export function createEasel(draft: Draft, brush: Readonly<Brush>) {
  let cursor: Cell | undefined;
  let byKeyboard = false;
  /** While Space is down, the arrows draw or erase. */
  let heldInk: boolean | undefined;

  const plot = () => plotOf(draft.sketch());
  const edges = () => universeOf(draft.sketch()).edges;
  const withinReach = (cells: readonly Cell[]) =>
    edges() === 'endless' ? cells : cells.filter((cell) => contains(plot(), cell));
  const isAlive = (cell: Cell) =>
    render(draft.sketch().state, { ...cell, width: 1, height: 1 }).pixels[0] === 1;
  const footprint = (at: Cell) => withinReach(brush.tool === 'stamp' ? stampAt(brush, at) : [at]);

  const viewport = createViewport({
    label: () => t().editBoard,
    scene: () => ({
      ground: { edges: edges(), box: plot() },
      subject: enclose(plot(), bounds(draft.sketch().state)),
    }),
    expose: (sight) => ({ picture: render(draft.sketch().state, sight), generation: 0n }),
    paintOver(frame, camera) {
      if (cursor && brush.tool !== 'move') paintGhosts(frame, camera, footprint(cursor));
      if (cursor && byKeyboard) paintCursor(frame, camera, cursor);
    },
    startStroke,
    onArrow,
  });

  function mark(cells: readonly Cell[], alive: boolean): void {
    const sketch = draft.sketch();
    const points = withinReach(cells).map(({ x, y }) => ({ x: String(x), y: String(y) }));
    const state = step(sketch.state, { type: alive ? 'set' : 'clear', cells: points });
    draft.amend({ ...sketch, state });
    refresh();
  }

  /** Stamps, or flips a cell. Returns what dragging on from it should do: draw or erase. */
  function press(cell: Cell): boolean {
    const ink = brush.tool === 'stamp' || !isAlive(cell);
    // The plane's camera would otherwise pull back from under the pointer.
    if (edges() === 'endless') viewport.move(viewport.camera());
    draft.change(draft.sketch());
    mark(footprint(cell), ink);
    return ink;
  }

  function startStroke(start: Point): Stroke | undefined {
    if (brush.tool === 'move') return undefined;
    const ink = press(viewport.cellAt(start));
    let last = start;
    return {
      move(point) {
        if (brush.tool === 'draw') mark(cellsBetween(last, point), ink);
        last = point;
      },
      cancel() {
        draft.retract();
        refresh();
      },
    };
  }

  /** A quick drag skips cells, so those on the way are filled in. */
  function cellsBetween(from: Point, to: Point): Cell[] {
    const [right, down] = [to.x - from.x, to.y - from.y];
    const spacing = Math.max(1, viewport.camera().zoom / 2);
    const steps = Math.ceil(Math.hypot(right, down) / spacing);
    return Array.from({ length: steps }, (_, i) =>
      viewport.cellAt({
        x: from.x + (right * (i + 1)) / steps,
        y: from.y + (down * (i + 1)) / steps,
      }),
    );
  }

  /** The first key only shows the cursor, in the middle. */
  function onArrow(right: number, down: number): void {
    const moved = cursor && { x: cursor.x + BigInt(right), y: cursor.y + BigInt(down) };
    const to = withinReach(moved ? [moved, cursor!] : [])[0] ?? { x: 0n, y: 0n };
    [cursor, byKeyboard] = [to, true];
    if (heldInk !== undefined && brush.tool === 'draw') mark([to], heldInk);
    viewport.reveal(to);
    describe(to);
  }

  function describe(cell: Cell): void {
    const { x, y } = plot();
    const place = common().cell(Number(cell.y - y), Number(cell.x - x));
    announce(`${place}: ${isAlive(cell) ? t().alive : t().notAlive}`);
  }

  const key = {
    press() {
      onArrow(0, 0);
      heldInk = press(cursor!);
      describe(cursor!);
    },
    release: () => (heldInk = undefined),
  };
  const { board, canvas } = viewport;
  bindKeys({ Space: key, Enter: key }, { target: board });
  board.addEventListener('focus', () => board.matches(':focus-visible') && onArrow(0, 0));

  function hover(cell: Cell | undefined): void {
    [cursor, byKeyboard] = [cell, false];
    viewport.invalidate();
  }
  canvas.addEventListener('pointermove', (event) => {
    const isHovering = event.pointerType === 'mouse' && event.buttons === 0;
    hover(isHovering ? viewport.cellAt(pointerPosition(event, canvas)) : undefined);
  });
  canvas.addEventListener('pointerleave', () => byKeyboard || hover(undefined));
  board.addEventListener('blur', () => hover(undefined));

  const shape = () => `${draft.sketch().width} ${draft.sketch().height} ${edges()}`;
  watch(board, shape, viewport.fit);
  watch(board, draft.edition, viewport.fit);
  watch(board, draft.sketch, viewport.invalidate);
  watch(board, () => JSON.stringify(brush), viewport.invalidate);
  watch(
    board,
    () => brush.tool,
    (tool) => (board.dataset.tool = tool),
  );
  return viewport;
}

/** The stamp's cells, turned about its middle and with that at `at`. */
function stampAt({ stamp, turns }: Brush, at: Cell): Cell[] {
  const state = initialize({ pattern: CLASSICS[stamp] });
  const { width, height } = bounds(state);
  let cells = liveCells(state).map(({ x, y }) => ({ x: x - width / 2n, y: y - height / 2n }));
  for (let i = 0; i < turns % 4; i++) cells = cells.map(({ x, y }) => ({ x: -y, y: x }));
  return cells.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
}
