// The grid that a level's bricks are painted on, by pointer or by keyboard.
import { FIELD, type Brick, type Field, type GridSize } from '@recreo/arkanoid';
import type { Position } from '@recreo/core';
import { bindKeys } from '../keyboard';
import {
  createCanvas,
  h,
  listen,
  memo,
  onCleanup,
  pointerPosition,
  signal,
  type Frame,
} from '../authoring';
import { colorProperties, COMMON_LABELS, scope } from '../shared';
import { centreOf, drawBrick } from './bricks';
import { scaleInto } from './drawing';
import type { BrickLook } from './looks';
import { drawCapsule } from './pieces';
import { brickAt, line, nearestCell, paintCells, reflect } from './strokes';
import { drawWall } from './wall';

/** What the editor says to screen readers. */
export interface EditorLabels {
  readonly canvas: string;
  /** A cell's name, from a row and a column that count from 0. */
  readonly cell: (row: number, column: number) => string;
  /** What is in a cell. */
  readonly brick: (brick: Brick | undefined) => string;
}

/** The settings of `mountEditor`. */
export interface EditorConfig {
  readonly bricks?: readonly Brick[];
  /** That of the presets by default. */
  readonly grid?: GridSize;
  /** What a stroke paints, or `null` to erase: a red brick by default. The right button always erases. */
  readonly brush?: BrickLook | null;
  /** Paints each cell's reflection too. */
  readonly mirror?: boolean;
  readonly labels?: Partial<EditorLabels>;
  /** Called with all the bricks after each stroke that changed them. */
  readonly onChange?: (bricks: readonly Brick[]) => void;
}

/** An editor that `mountEditor` has put in a page. */
export interface Editor {
  /** Changes the settings that it names. */
  set(this: void, config: EditorConfig): void;
  focus(this: void): void;
  destroy(this: void): void;
}

type Settings = Required<EditorConfig>;

const LABELS: EditorLabels = {
  canvas: 'The level’s bricks. Move with the arrows, paint with Space and erase with Delete.',
  cell: (row, column) => COMMON_LABELS.cell(row, column),
  brick: (brick) =>
    brick ? [brick.color, brick.kind, brick.capsule].filter(Boolean).join(', ') : 'empty',
};

/** Puts a canvas for painting one level at the end of `parent`, as wide as that is. */
export function mountEditor(parent: Element, config: EditorConfig = {}): Editor {
  const defaults = {
    bricks: [],
    grid: FIELD,
    brush: { color: 'red', hits: 1 },
    mirror: false,
    labels: {},
    onChange() {},
  } satisfies Settings;
  const settings = signal<Settings>({ ...defaults, ...config });
  const set = (change: EditorConfig) => void (settings.value = { ...settings.peek(), ...change });

  const element = parent.appendChild(
    h('div', { style: Object.fromEntries(colorProperties('pink')) }),
  );
  const root = element.attachShadow({ mode: 'open' }).appendChild(h('div'));
  const destroy = scope(() => {
    const style = 'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';
    const speech = h('div', { 'aria-live': 'polite', id: 'editor-speech', style });
    root.append(
      createEditorCanvas(() => settings.value, set, speech),
      speech,
    );
    onCleanup(() => element.remove());
  });
  return {
    set,
    destroy,
    focus: () => root.querySelector('canvas')!.focus({ preventScroll: true }),
  };
}

function createEditorCanvas(
  settings: () => Settings,
  set: Editor['set'],
  speech: Element,
): HTMLElement {
  const labels = memo(() => ({ ...LABELS, ...settings().labels }));
  const cursor = signal<Position>({ row: 0, column: 0 });
  /** The brush of the stroke under way, and the bricks from before it. */
  let stroke: Pick<Settings, 'brush' | 'bricks'> | undefined;

  const withReflections = (cells: readonly Position[]) =>
    settings().mirror ? [...cells, ...cells.map((cell) => reflect(cell, settings().grid))] : cells;

  const { element: canvas, invalidate } = createCanvas(
    (frame) => {
      const cells = withReflections([cursor.value]);
      drawLevel(frame, settings());
      if (!canvas.matches(':hover, :focus-visible')) return;
      for (const cell of cells) drawCursor(frame, cell, (stroke ?? settings()).brush);
    },
    {
      class: 'editor-canvas',
      role: 'application',
      tabindex: 0,
      'aria-label': () => labels().canvas,
      style: {
        display: 'block',
        width: '100%',
        'aspect-ratio': () => (2 * settings().grid.columns) / settings().grid.rows,
        cursor: 'crosshair',
        'touch-action': 'none',
        'outline-offset': '-2px',
      },
    },
  );

  function extendStroke(cells: readonly Position[]): void {
    if (stroke)
      set({ bricks: paintCells(settings().bricks, withReflections(cells), stroke.brush) });
  }

  function beginStroke(erases: boolean): void {
    const { brush, bricks, grid } = settings();
    stroke = { brush: erases ? null : brush, bricks };
    // The grid may have shrunk under the cursor.
    extendStroke([nearestCell(cursor.value.row, cursor.value.column, grid)]);
  }

  function endStroke(): void {
    const { bricks, onChange } = settings();
    const changed = stroke && stroke.bricks !== bricks;
    stroke = undefined;
    if (changed) onChange(bricks);
  }

  function follow(event: PointerEvent): void {
    const { x, y } = pointerPosition(event, canvas);
    const { grid } = settings();
    const from = cursor.value;
    cursor.value = nearestCell(
      (y / canvas.clientHeight) * grid.rows,
      (x / canvas.clientWidth) * grid.columns,
      grid,
    );
    extendStroke(line(from, cursor.value));
  }

  function shift(down: number, across: number): void {
    const { grid, bricks } = settings();
    const cell = nearestCell(cursor.value.row + down, cursor.value.column + across, grid);
    cursor.value = cell;
    speech.textContent = `${labels().cell(cell.row, cell.column)}: ${labels().brick(brickAt(bricks, cell))}`;
  }

  function paintCursor(erases: boolean): void {
    beginStroke(erases);
    endStroke();
    shift(0, 0);
  }

  listen(canvas, 'pointerdown', (event) => {
    follow(event);
    beginStroke(event.button === 2);
    canvas.setPointerCapture(event.pointerId);
  });
  listen(canvas, 'pointermove', follow);
  listen(canvas, 'contextmenu', (event) => event.preventDefault());
  for (const type of ['pointerup', 'pointercancel'] as const) listen(canvas, type, endStroke);
  for (const type of ['pointerleave', 'focus', 'blur'] as const) listen(canvas, type, invalidate);
  onCleanup(
    bindKeys(canvas, {
      ArrowUp: () => shift(-1, 0),
      ArrowDown: () => shift(1, 0),
      ArrowLeft: () => shift(0, -1),
      ArrowRight: () => shift(0, 1),
      Space: () => paintCursor(false),
      Enter: () => paintCursor(false),
      Delete: () => paintCursor(true),
      Backspace: () => paintCursor(true),
    }),
  );
  return canvas;
}

function drawLevel(frame: Frame, { bricks, grid: { rows, columns }, mirror }: Settings): void {
  const { context } = frame;
  const { brickWidth, brickHeight } = FIELD;
  const width = columns * brickWidth;
  const height = rows * brickHeight;
  const field: Field = { ...FIELD, width, height };
  scaleInto(frame, width, height);
  drawWall(frame, bricks, field);
  context.fillStyle = 'rgb(255 255 255 / 0.09)';
  for (let y = brickHeight; y < height; y += brickHeight) context.fillRect(0, y - 0.4, width, 0.8);
  for (let x = brickWidth; x < width; x += brickWidth) context.fillRect(x - 0.4, 0, 0.8, height);
  context.fillStyle = 'rgb(255 255 255 / 0.4)';
  if (mirror) context.fillRect(width / 2 - 0.75, 0, 1.5, height);
  for (const brick of bricks) {
    if (!brick.capsule) continue;
    // On a brick of a kind, it leaves room for the sign.
    const { x, y } = centreOf(brick);
    const [at, scale] = brick.kind ? [{ x: x + 9, y: y + 4 }, 0.45] : [{ x, y }, 0.75];
    drawCapsule(frame, { ...at, kind: brick.capsule }, scale);
  }
}

function drawCursor(frame: Frame, cell: Position, brush: BrickLook | null): void {
  const { context, color } = frame;
  const { brickWidth, brickHeight } = FIELD;
  context.globalAlpha = 0.55;
  if (brush) drawBrick(frame, { ...brush, ...cell });
  context.globalAlpha = 1;
  context.strokeStyle = color('on-screen');
  context.lineWidth = 1.5;
  context.beginPath();
  context.roundRect(cell.column * brickWidth, cell.row * brickHeight, brickWidth, brickHeight, 3);
  context.stroke();
}
