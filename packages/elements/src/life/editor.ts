// Marking cells by pointer and by keyboard. The event `recreo-stroke` follows each finished stroke.
import {
  bounds,
  CLASSICS,
  initialize,
  liveCells,
  render,
  type Box,
  type Pattern,
} from '@recreo/life';
import { listen, memo, pointerPosition, signal, type Frame } from '../authoring';
import { boxOfGrid, contains, type Cell, type Point } from './camera';
import type { LifeHost } from './config';
import type { Stroke } from './gestures';
import { paintCursor, paintGhosts } from './paint';
import type { Pen } from './pen';
import type { Scene } from './runner';
import type { Screen } from './screen';

/** What the editor needs of the board that it is on. */
interface Board {
  readonly element: HTMLElement;
  readonly screen: Screen;
  readonly pen: Pen;
  readonly scene: () => Scene | undefined;
  readonly plot: () => Box | undefined;
  readonly cellAt: (point: Point) => Cell;
  readonly reveal: (cell: Cell) => void;
}

const ORIGIN: Cell = { x: 0n, y: 0n };

export function createEditor(host: LifeHost, board: Board) {
  const { controller, config, labels } = host;
  const { element, screen, pen, cellAt } = board;
  const cursor = signal<{ readonly cell: Cell; readonly byKeyboard: boolean }>();
  /** Quarter turns of the stamp, clockwise. */
  const turns = signal(0);
  /** While its key is down, the arrows go on with this stroke. */
  let held: ReturnType<typeof press> | undefined;

  const tool = () => config().tool ?? 'draw';
  const isActive = () => host.interactive() && tool() !== 'move';
  const source = memo(() => config().stamp ?? CLASSICS.glider);
  const stamp = memo(() => turnedCells(source(), turns.value));

  const grid = () => board.scene()?.view.grid;

  function withinReach(cells: readonly Cell[]): readonly Cell[] {
    const edges = grid();
    const box = edges && boxOfGrid(edges);
    return box ? cells.filter((cell) => contains(box, cell)) : cells;
  }

  const stateAt = (cell: Cell) =>
    render(controller.session.state, { ...cell, width: 1, height: 1 }).pixels[0]!;
  const footprint = (at: Cell) =>
    withinReach(
      tool() === 'stamp' ? stamp().map(({ x, y }) => ({ x: at.x + x, y: at.y + y })) : [at],
    );

  /** Stamps, or flips a cell between dead and the pen's state. Dragging on from it then draws or erases. */
  function press(cell: Cell) {
    const state = pen.state();
    const type = tool() === 'stamp' || stateAt(cell) !== state ? 'set' : 'clear';
    const before = controller.session;
    function mark(cells: readonly Cell[]): void {
      controller.dispatch({
        type,
        cells: withinReach(cells).map(({ x, y }) => ({
          x: String(x),
          y: String(y),
          ...(state > 1 && { state }),
        })),
      });
    }
    // In endless space the camera would otherwise pull back from under the pointer.
    if (!grid()?.width || !grid()?.height) screen.move(screen.camera());
    mark(footprint(cell));
    return {
      extend: (cells: readonly Cell[]) => tool() === 'draw' && mark(cells),
      end: () => controller.session !== before && host.emit('stroke'),
      cancel() {
        while (controller.session.move > before.move) controller.undo();
      },
    };
  }

  function startStroke(start: Point): Stroke | undefined {
    if (!isActive()) return undefined;
    const stroke = press(cellAt(start));
    let last = start;
    return {
      ...stroke,
      move(point) {
        stroke.extend(cellsBetween(last, point));
        last = point;
      },
    };
  }

  /** A quick drag skips cells, so those on the way are filled in. */
  function cellsBetween(from: Point, to: Point): Cell[] {
    const right = to.x - from.x;
    const down = to.y - from.y;
    const steps = Math.ceil(Math.hypot(right, down) / Math.max(1, screen.camera().zoom / 2));
    return Array.from({ length: steps }, (_, i) =>
      cellAt({ x: from.x + (right * (i + 1)) / steps, y: from.y + (down * (i + 1)) / steps }),
    );
  }

  /** The first key only shows the cursor, in the middle. */
  function moveCursor(right: number, down: number): Cell {
    const from = cursor.value?.cell;
    const choices = from ? [{ x: from.x + BigInt(right), y: from.y + BigInt(down) }, from] : [];
    const cell = withinReach(choices)[0] ?? ORIGIN;
    cursor.value = { cell, byKeyboard: true };
    held?.extend([cell]);
    board.reveal(cell);
    describe(cell);
    return cell;
  }

  function describe(cell: Cell): void {
    const { x, y } = grid() ?? board.plot() ?? ORIGIN;
    const place = labels().cell(Number(cell.y - BigInt(y)), Number(cell.x - BigInt(x)));
    const state = stateAt(cell);
    const named = state > 1 ? `${labels().state} ${state}` : labels()[state ? 'alive' : 'notAlive'];
    host.announce(`${place}: ${named}`);
  }

  const turn = () => void (turns.value += 1);
  const flip = {
    press() {
      const cell = moveCursor(0, 0);
      held = press(cell);
      describe(cell);
    },
    release() {
      held?.end();
      held = undefined;
    },
  };
  const onlyEdits = () => isActive() && config().controls === 'edit';
  host.bindCommands({ flip }, { target: element, active: isActive });
  host.bindCommands({ editorFlip: flip }, { target: element, active: onlyEdits });
  host.bindCommands({ turn }, { active: () => tool() === 'stamp' });

  listen(element, 'focus', () => {
    if (onlyEdits() && element.matches(':focus-visible')) moveCursor(0, 0);
  });
  listen(element, 'pointermove', (event) => {
    const isHovering = event.pointerType === 'mouse' && event.buttons === 0 && isActive();
    cursor.value = isHovering
      ? { cell: cellAt(pointerPosition(event, element)), byKeyboard: false }
      : undefined;
  });
  listen(element, 'pointerleave', () => {
    if (!cursor.value?.byKeyboard) cursor.value = undefined;
  });
  listen(element, 'blur', () => (cursor.value = undefined));

  function paint(frame: Frame): void {
    if (!cursor.value || !isActive()) return;
    const { cell, byKeyboard } = cursor.value;
    paintGhosts(frame, screen.camera(), footprint(cell), pen.color());
    if (byKeyboard) paintCursor(frame, screen.camera(), cell);
  }

  return { isActive, startStroke, moveCursor, turn, paint };
}

/** A pattern's cells about its middle, after some quarter turns. */
function turnedCells(pattern: Pattern | string, turns: number): Cell[] {
  const state = initialize({ pattern });
  const box = bounds(state);
  let cells = liveCells(state).map(({ x, y }) => ({
    x: x - box.x - box.width / 2n,
    y: y - box.y - box.height / 2n,
  }));
  for (let i = 0; i < turns % 4; i++) cells = cells.map(({ x, y }) => ({ x: -y, y: x }));
  return cells;
}
