import type { Field, GridSize } from './types';

export const BRICK_WIDTH = 32;
export const BRICK_HEIGHT = 16;
export const RADIUS = 5;
export const CAPSULE_WIDTH = 28;
export const CAPSULE_HEIGHT = 14;
export const PADDLE_HEIGHT = 12;

/** The open space under the lowest row of the grid. */
const CLEARANCE = 128;

/** The part of a field's measures that depends on its grid, and all that the rules need. */
export type Bounds = Pick<Field, 'width' | 'height' | 'rows' | 'columns' | 'paddleTop'>;

export function boundsFor({ columns, rows }: GridSize): Bounds {
  const height = rows * BRICK_HEIGHT + CLEARANCE;
  // A ball is lost just as its centre comes level with the paddle's underside.
  const paddleTop = height - RADIUS - PADDLE_HEIGHT;
  return { width: columns * BRICK_WIDTH, height, rows, columns, paddleTop };
}

export function fieldFor(size: GridSize): Field {
  return Object.freeze({
    ...boundsFor(size),
    brickWidth: BRICK_WIDTH,
    brickHeight: BRICK_HEIGHT,
    ballRadius: RADIUS,
    paddleHeight: PADDLE_HEIGHT,
    capsuleWidth: CAPSULE_WIDTH,
    capsuleHeight: CAPSULE_HEIGHT,
  });
}

/** The grid of both presets. */
export const PRESET_GRID: GridSize = { columns: 14, rows: 24 };

/** The field of both presets: 448 × 512 pixels. */
export const FIELD: Field = /* @__PURE__ */ fieldFor(PRESET_GRID);

/** The height of the centre of a ball that rests on the paddle. */
export const restingY = ({ paddleTop }: Bounds): number => paddleTop - RADIUS;
