export const COLUMNS = 14;
export const ROWS = 24;
export const BRICK_WIDTH = 32;
export const BRICK_HEIGHT = 16;
export const WIDTH = 448;
export const HEIGHT = 512;
export const RADIUS = 5;
export const CAPSULE_WIDTH = 28;
export const CAPSULE_HEIGHT = 14;

// A ball is lost just as its centre comes level with the paddle's underside, so it is never below.
export const PADDLE_TOP = 495;
export const PADDLE_HEIGHT = 12;

/** The height of the centre of a ball that rests on the paddle. */
export const REST_Y = PADDLE_TOP - RADIUS;

/** The measures that drawing a view takes, in pixels. The grid starts at the top left corner. */
export const FIELD = {
  width: WIDTH,
  height: HEIGHT,
  rows: ROWS,
  columns: COLUMNS,
  brickWidth: BRICK_WIDTH,
  brickHeight: BRICK_HEIGHT,
  ballRadius: RADIUS,
  paddleTop: PADDLE_TOP,
  paddleHeight: PADDLE_HEIGHT,
  capsuleWidth: CAPSULE_WIDTH,
  capsuleHeight: CAPSULE_HEIGHT,
} as const;

export const clamp = (value: number, min: number, max: number): number =>
  value < min ? min : value > max ? max : value;
