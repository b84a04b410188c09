// Swept collision of a round ball. Its centre is a ray, and each box is grown by the radius: four
// faces pushed outwards and a circle at each corner. Nothing is sampled, so nothing is tunnelled.
import { BRICK_HEIGHT, BRICK_WIDTH, RADIUS, type Bounds } from './field';
import { brickAt, type Grid } from './grid';
import type { Brick, GridSize } from './types';

/** A ball as the physics sees it, and changes it. */
export interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** When a ball meets a surface, in ticks from now, and the surface's unit normal there. */
export interface Contact {
  readonly time: number;
  readonly nx: number;
  readonly ny: number;
  readonly surface: Brick<string> | 'wall' | 'paddle';
}

/** Rounding may leave a ball this far inside a surface that it is touching. */
export const TOLERANCE = 1e-9;

/** The first thing that `ball` meets within `time`. Of two met at once, it gives one. */
export function findContact(
  ball: Readonly<Body>,
  time: number,
  grid: Grid,
  field: Bounds,
  paddle?: Box,
): Contact | undefined {
  const { x, y, vx, vy } = ball;
  const endX = x + vx * time;
  const endY = y + vy * time;
  const bottom = Math.max(y, endY) + RADIUS;
  let first = meetWalls(ball, endX, endY, field.width);
  if (paddle && bottom >= paddle.top) {
    first = earlier(first, meetBox(ball, paddle, 'paddle', grid, field));
  }

  const { rows, columns } = field;
  const firstRow = Math.max(0, ((Math.min(y, endY) - RADIUS) / BRICK_HEIGHT) | 0);
  const firstColumn = Math.max(0, ((Math.min(x, endX) - RADIUS) / BRICK_WIDTH) | 0);
  const right = Math.max(x, endX) + RADIUS;
  for (let row = firstRow; row < rows && row * BRICK_HEIGHT <= bottom; row++) {
    for (let column = firstColumn; column < columns && column * BRICK_WIDTH <= right; column++) {
      const brick = grid[row * columns + column];
      if (brick) first = earlier(first, meetBox(ball, boxOf(brick), brick, grid, field));
    }
  }
  return first && first.time <= time ? first : undefined;
}

/** When `ball` meets the floor, if it does within `time`. It lies a pixel above where a ball is lost. */
export function meetFloor({ y, vy }: Readonly<Body>, time: number, { height }: Bounds) {
  const toFloor = (height - 1 - RADIUS - y) / vy;
  return vy > 0 && toFloor <= time ? wall(toFloor, 0, -1) : undefined;
}

/** Moves `ball` in a straight line. */
export function advance(ball: Body, time: number): void {
  ball.x += ball.vx * time;
  ball.y += ball.vy * time;
}

/** Mirrors the velocity of `ball` in the surface that it has met. */
export function reflect(ball: Body, { nx, ny }: Contact): void {
  const approach = ball.vx * nx + ball.vy * ny;
  ball.vx -= 2 * approach * nx;
  ball.vy -= 2 * approach * ny;
}

/** Whether `ball` is inside `box` by more than rounding explains. */
export function overlaps({ x, y }: Readonly<Body>, box: Box): boolean {
  const dx = Math.max(box.left - x, 0, x - box.right);
  const dy = Math.max(box.top - y, 0, y - box.bottom);
  return dx * dx + dy * dy < RADIUS * (RADIUS - TOLERANCE);
}

export function boxOf({ row, column }: Brick<string>): Box {
  const left = column * BRICK_WIDTH;
  const top = row * BRICK_HEIGHT;
  return { left, top, right: left + BRICK_WIDTH, bottom: top + BRICK_HEIGHT };
}

const earlier = (a: Contact | undefined, b: Contact | undefined) =>
  b && (!a || b.time < a.time) ? b : a;

function meetWalls({ x, y, vx, vy }: Readonly<Body>, endX: number, endY: number, width: number) {
  let side: Contact | undefined;
  if (vx < 0 && endX < RADIUS) side = wall((RADIUS - x) / vx, 1, 0);
  if (vx > 0 && endX > width - RADIUS) side = wall((width - RADIUS - x) / vx, -1, 0);
  return vy < 0 && endY < RADIUS ? earlier(side, wall((RADIUS - y) / vy, 0, 1)) : side;
}

function wall(time: number, nx: number, ny: number): Contact {
  return { time: Math.max(0, time), nx, ny, surface: 'wall' };
}

function meetBox(
  ball: Readonly<Body>,
  { left, top, right, bottom }: Box,
  surface: Brick<string> | 'paddle',
  grid: Grid,
  size: GridSize,
): Contact | undefined {
  const { x, y, vx, vy } = ball;

  // A ray enters a convex shape once, so a face that it reaches head on is the answer.
  const toLevelFace = timeToFace(y, vy, top, bottom);
  if (isBetween(x + vx * toLevelFace, left, right)) {
    return { time: toLevelFace, nx: 0, ny: -Math.sign(vy), surface };
  }
  const toSideFace = timeToFace(x, vx, left, right);
  if (isBetween(y + vy * toSideFace, top, bottom)) {
    return { time: toSideFace, nx: -Math.sign(vx), ny: 0, surface };
  }

  let first: Contact | undefined;
  for (let down = -1; down <= 1; down += 2) {
    for (let across = -1; across <= 1; across += 2) {
      if (surface !== 'paddle' && isSeam(grid, size, surface, down, across)) continue;
      const dx = x - (across < 0 ? left : right);
      const dy = y - (down < 0 ? top : bottom);
      first = earlier(first, meetCorner(dx, dy, vx, vy, surface));
    }
  }
  return first;
}

/** A corner with a brick beside it is part of a flat wall, and must not deflect the ball. */
function isSeam(
  grid: Grid,
  size: GridSize,
  { row, column }: Brick<string>,
  down: number,
  across: number,
): boolean {
  return (
    brickAt(grid, row + down, column, size) !== null ||
    brickAt(grid, row, column + across, size) !== null
  );
}

/** On one axis, when the ball's edge reaches the near side of a span. `NaN` if it never will. */
function timeToFace(position: number, velocity: number, low: number, high: number): number {
  const gap = velocity > 0 ? low - RADIUS - position : position - RADIUS - high;
  return velocity === 0 || gap < -TOLERANCE ? NaN : Math.max(0, gap) / Math.abs(velocity);
}

const isBetween = (value: number, low: number, high: number) => value >= low && value <= high;

/** Solves |d + v t| = RADIUS, where d goes from the corner to the ball. */
function meetCorner(dx: number, dy: number, vx: number, vy: number, surface: Contact['surface']) {
  const closing = -(dx * vx + dy * vy);
  const speedSquared = vx * vx + vy * vy;
  const discriminant = closing * closing - speedSquared * (dx * dx + dy * dy - RADIUS * RADIUS);
  // A mere graze would leave the velocity as it was, and be found again for ever.
  if (closing <= 0 || discriminant < TOLERANCE) return undefined;

  const time = Math.max(0, (closing - Math.sqrt(discriminant)) / speedSquared);
  const nx = dx + vx * time;
  const ny = dy + vy * time;
  const length = Math.sqrt(nx * nx + ny * ny);
  return { time, nx: nx / length, ny: ny / length, surface };
}
