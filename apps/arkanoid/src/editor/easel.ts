import { FIELD, type Brick } from '@recreo/arkanoid';
import type { Position } from '@recreo/core';
import {
  announce,
  bindKeys,
  common,
  createSurface,
  pointerPosition,
  refresh,
  watch,
  type Frame,
} from '@recreo/ui/legacy';
import { centreOf, createWallPainter, drawBrick } from '../draw/bricks';
import { CHALK } from '../draw/palette';
import { drawCapsule } from '../draw/pieces';
import { t } from '../words';
import type { Brush, Draft } from './draft';

const { rows, columns, brickWidth, brickHeight } = FIELD;

const onGrid = (row: number, column: number): Position => ({
  row: Math.min(Math.max(Math.floor(row), 0), rows - 1),
  column: Math.min(Math.max(Math.floor(column), 0), columns - 1),
});

/** The grid that bricks are painted on, by pointer or by keyboard. */
export function easel(draft: Draft): HTMLElement {
  const drawWall = createWallPainter();
  let cursor = onGrid(0, 0);
  /** The brush of the stroke under way. */
  let stroke: Brush | undefined;

  function paint({ context, width }: Frame): void {
    context.scale(width / FIELD.width, width / FIELD.width);
    drawGrid(context, draft.mirror);
    drawWall(context, draft.level.bricks);
    for (const brick of draft.level.bricks) {
      if (brick.capsule) drawCapsule(context, { ...centreOf(brick), kind: brick.capsule }, 0.75);
    }
    if (!element.matches(':hover, :focus-visible')) return;
    for (const cell of draft.cellsAt(cursor)) drawCursor(context, cell, draft.stamp(cell, stroke));
  }

  function moveTo(event: PointerEvent): void {
    const { x, y } = pointerPosition(event, element);
    const from = cursor;
    cursor = onGrid((y / element.clientHeight) * rows, (x / element.clientWidth) * columns);
    if (stroke) for (const cell of line(from, cursor)) draft.paint(cell, stroke);
    surface.invalidate();
  }

  function beginStroke(event: PointerEvent): void {
    moveTo(event);
    stroke = event.button === 2 ? 'eraser' : draft.brush;
    draft.paint(cursor, stroke);
    element.setPointerCapture(event.pointerId);
  }

  function endStroke(): void {
    stroke = undefined;
    draft.settle();
    refresh();
  }

  function describe(): void {
    const brick = draft.brickAt(cursor);
    announce(`${common().cell(cursor.row, cursor.column)}: ${brick ? nameOf(brick) : t().empty}`);
    surface.invalidate();
  }

  const shift = (down: number, across: number) => () => {
    cursor = onGrid(cursor.row + down, cursor.column + across);
    describe();
  };
  const dab = (brush?: Brush) => () => {
    draft.paint(cursor, brush);
    draft.settle();
    describe();
  };
  const redraw = () => surface.invalidate();

  const surface = createSurface(paint, {
    class: 'easel',
    role: 'application',
    tabindex: 0,
    'aria-label': () => t().easel,
    on: {
      pointerdown: beginStroke,
      pointermove: moveTo,
      pointerup: endStroke,
      pointercancel: endStroke,
      pointerleave: redraw,
      focus: redraw,
      blur: redraw,
      contextmenu: (event) => event.preventDefault(),
    },
  });
  const element: HTMLCanvasElement = surface.element;
  watch(element, () => draft.level, redraw);
  watch(element, () => draft.mirror, redraw);
  bindKeys(
    {
      ArrowUp: shift(-1, 0),
      ArrowDown: shift(1, 0),
      ArrowLeft: shift(0, -1),
      ArrowRight: shift(0, 1),
      Space: dab(),
      Enter: dab(),
      Delete: dab('eraser'),
      Backspace: dab('eraser'),
    },
    { target: element },
  );
  return element;
}

/** The cells from one to another, so that a fast stroke leaves no gaps. */
function line(from: Position, to: Position): Position[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, i) => ({
    row: from.row + Math.round((down * (i + 1)) / length),
    column: from.column + Math.round((across * (i + 1)) / length),
  }));
}

function nameOf({ color, capsule }: Brick): string {
  const names: Readonly<Record<string, string>> = t().brushes;
  return [names[color] ?? color, capsule && t().capsules[capsule]].filter(Boolean).join(', ');
}

function drawGrid(context: CanvasRenderingContext2D, mirror: boolean): void {
  const height = rows * brickHeight;
  context.fillStyle = 'rgb(255 255 255 / 0.09)';
  for (let row = 1; row < rows; row++)
    context.fillRect(0, row * brickHeight - 0.4, FIELD.width, 0.8);
  for (let column = 1; column < columns; column++)
    context.fillRect(column * brickWidth - 0.4, 0, 0.8, height);
  context.fillStyle = 'rgb(255 255 255 / 0.4)';
  if (mirror) context.fillRect(FIELD.width / 2 - 0.75, 0, 1.5, height);
}

function drawCursor(
  context: CanvasRenderingContext2D,
  { row, column }: Position,
  preview?: Brick,
): void {
  context.globalAlpha = 0.55;
  if (preview) drawBrick(context, preview);
  context.globalAlpha = 1;
  context.strokeStyle = CHALK;
  context.lineWidth = 1.5;
  context.beginPath();
  context.roundRect(column * brickWidth, row * brickHeight, brickWidth, brickHeight, 3);
  context.stroke();
}
