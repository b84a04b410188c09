// The grid that a level's bricks are painted on, by pointer or by keyboard.
import {
  FIELD,
  type Bonus,
  type Brick,
  type Field,
  type GridSize,
  type Variant,
} from '@recreo/arkanoid';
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
import { followLanguage, followTranslation } from '../authoring/labels';
import { colorProperties, scope } from '../shared';
import { centreOf, drawBrick } from './bricks';
import { scaleInto } from './drawing';
import { LABELS as GAME_LABELS, powerUpName, type EditorLabels } from './labels';
import { drawCapsule } from './pieces';
import { itemAt, line, nearestCell, paintCells, reflect, type Brush, type Layers } from './strokes';
import { drawWall } from './wall';

/** The settings of `mountEditor`. */
export interface EditorConfig {
  readonly bricks?: readonly Brick[];
  readonly bonuses?: readonly Bonus[];
  /** Its power-ups give the capsules their looks. */
  readonly variant?: Variant;
  /** That of the presets by default. */
  readonly grid?: GridSize;
  /**
   * What a stroke paints: a brick, red by default, or `{ bonus: NAME }`. `null` erases, as the right
   * button always does, and `{ bonus: null }` erases only bonuses.
   */
  readonly brush?: Brush | null;
  /** Paints each cell's reflection too. */
  readonly mirror?: boolean;
  readonly labels?: Partial<EditorLabels>;
  /** Called with all the bricks and bonuses after each stroke that changed them. */
  readonly onChange?: (bricks: readonly Brick[], bonuses: readonly Bonus[]) => void;
}

/** An editor that `mountEditor` has put in a page. */
export interface Editor {
  /** Changes the settings that it names. */
  set(this: void, config: EditorConfig): void;
  focus(this: void): void;
  destroy(this: void): void;
}

type Settings = Required<EditorConfig>;

const CANVAS = 'The level’s bricks. Move with the arrows, paint with Space and erase with Delete.';

/** The editor's text in the language of `element`'s place in its page. */
function followLabels(element: Element, given: () => Partial<EditorLabels>): () => EditorLabels {
  const language = followLanguage(element);
  const ofGame = followTranslation(language, async () => (await import('./translations')).arkanoid);
  const ofEditor = followTranslation(
    language,
    async () => (await import('./translations')).arkanoidEditor,
  );
  return memo(() => {
    const game = ofGame() ?? GAME_LABELS;
    const own = { ...ofEditor(), ...given() };
    const names: Readonly<Record<string, string>> = own.names ?? {};
    function brick(shown?: Brick, bonus?: Bonus): string {
      const look = shown?.kind ?? shown?.color ?? 'empty';
      const held = [bonus?.capsule ?? shown?.capsule, shown?.powerUp];
      return [
        names[look] ?? look,
        ...held.flatMap((kind) => (kind ? powerUpName(kind, game) : [])),
      ].join(', ');
    }
    return { canvas: CANVAS, cell: game.cell, brick, ...own };
  });
}

/** Puts a canvas for painting one level at the end of `parent`, as wide as that is. */
export function mountEditor(parent: Element, config: EditorConfig = {}): Editor {
  const defaults = {
    bricks: [],
    bonuses: [],
    variant: {},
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
    const labels = followLabels(element, () => settings.value.labels);
    root.append(
      createEditorCanvas(() => settings.value, set, labels, speech),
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
  labels: () => EditorLabels,
  speech: Element,
): HTMLElement {
  const cursor = signal<Position>({ row: 0, column: 0 });
  /** The brush of the stroke under way, and the level from before it. */
  let stroke: (Layers & Pick<Settings, 'brush'>) | undefined;

  const withReflections = (cells: readonly Position[]) =>
    settings().mirror ? [...cells, ...cells.map((cell) => reflect(cell, settings().grid))] : cells;

  const { element: canvas, invalidate } = createCanvas(
    (frame) => {
      const cells = withReflections([cursor.value]);
      drawLevel(frame, settings());
      if (!canvas.matches(':hover, :focus-visible')) return;
      for (const cell of cells)
        drawCursor(frame, cell, (stroke ?? settings()).brush, settings().variant);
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
    if (stroke) set(paintCells(settings(), withReflections(cells), stroke.brush));
  }

  function beginStroke(erases: boolean): void {
    const { brush, bricks, bonuses, grid } = settings();
    const eraser = brush && 'bonus' in brush ? { bonus: null } : null;
    stroke = { brush: erases ? eraser : brush, bricks, bonuses };
    // The grid may have shrunk under the cursor.
    extendStroke([nearestCell(cursor.value.row, cursor.value.column, grid)]);
  }

  function endStroke(): void {
    const { bricks, bonuses, onChange } = settings();
    const changed = stroke && (stroke.bricks !== bricks || stroke.bonuses !== bonuses);
    stroke = undefined;
    if (changed) onChange(bricks, bonuses);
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
    const { grid, bricks, bonuses } = settings();
    const cell = nearestCell(cursor.value.row + down, cursor.value.column + across, grid);
    cursor.value = cell;
    speech.textContent = `${labels().cell(cell.row, cell.column)}: ${labels().brick(itemAt(bricks, cell), itemAt(bonuses, cell))}`;
  }

  function paintCursor(erases: boolean): void {
    beginStroke(erases);
    endStroke();
    shift(0, 0);
  }

  listen(canvas, 'pointerdown', (event) => {
    // A page may set the level as one of its fields loses the focus, which must not be in mid-stroke.
    canvas.focus({ preventScroll: true });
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

function drawLevel(frame: Frame, settings: Settings): void {
  const { bricks, bonuses, variant, mirror } = settings;
  const { rows, columns } = settings.grid;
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
  const game = { rules: 'arcade', variant } as const;
  const own = bricks.flatMap((brick) => {
    const capsule = brick.capsule ?? brick.powerUp;
    return capsule && !itemAt(bonuses, brick) ? { ...brick, capsule } : [];
  });
  for (const cell of [...own, ...bonuses]) {
    // On a brick of a kind, it leaves room for the sign.
    const { x, y } = centreOf(cell);
    const [at, scale] = itemAt(bricks, cell)?.kind
      ? [{ x: x + 9, y: y + 4 }, 0.45]
      : [{ x, y }, 0.75];
    drawCapsule(frame, game, { ...at, kind: cell.capsule }, scale);
  }
}

function drawCursor(frame: Frame, cell: Position, brush: Brush | null, variant: Variant): void {
  const { context, color } = frame;
  const { brickWidth, brickHeight } = FIELD;
  context.globalAlpha = 0.55;
  if (brush && !('bonus' in brush)) drawBrick(frame, { ...brush, ...cell });
  else if (brush?.bonus)
    drawCapsule(
      frame,
      { rules: 'arcade', variant },
      { ...centreOf(cell), kind: brush.bonus },
      0.75,
    );
  context.globalAlpha = 1;
  context.strokeStyle = color('on-screen');
  context.lineWidth = 1.5;
  context.beginPath();
  context.roundRect(cell.column * brickWidth, cell.row * brickHeight, brickWidth, brickHeight, 3);
  context.stroke();
}
