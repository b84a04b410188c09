import { FIELD, initialize, step, view, type Brick } from '@recreo/arkanoid';
import { autopilot } from '@recreo/arkanoid/solver';
import { randomSeed } from '@recreo/core';
import { color, drawTile } from '@recreo/ui/legacy';
import { CHALK, SCENE, type Preview } from './preview';

/** A card has room for the lower half of the field, so this wall hangs low. */
const TOP_ROW = 18;
const SCALE = SCENE.width / FIELD.width;

const bricks = (['pink', 'red', 'orange', 'yellow', 'green'] as const).flatMap((name, i) =>
  Array.from({ length: FIELD.columns - 2 }, (_, j): Brick => ({
    row: TOP_ROW + i,
    column: j + 1,
    color: name,
    hits: 1,
  })),
);

export function arkanoid(): Preview {
  const serve = () => initialize({ seed: randomSeed(), levels: [{ name: 'Preview', bricks }] });
  let state = serve();
  return {
    advance() {
      if (state.status !== 'playing') state = serve();
      state = step(step(state, autopilot(view(state))), { type: 'tick', count: 2 });
      return true;
    },
    paint(context) {
      const { bricks: standing, balls, paddle } = view(state);
      const { brickWidth, brickHeight, paddleTop, paddleHeight, ballRadius } = FIELD;
      context.translate(0, SCENE.height - FIELD.height * SCALE);
      context.scale(SCALE, SCALE);
      for (const { row, column, color: token } of standing) {
        drawTile(
          context,
          { fill: color(token) },
          column * brickWidth,
          row * brickHeight,
          brickWidth,
          brickHeight,
        );
      }
      context.fillStyle = CHALK;
      context.beginPath();
      context.roundRect(
        paddle.x - paddle.width / 2,
        paddleTop,
        paddle.width,
        paddleHeight,
        paddleHeight,
      );
      for (const { x, y } of balls)
        context.roundRect(
          x - ballRadius,
          y - ballRadius,
          2 * ballRadius,
          2 * ballRadius,
          ballRadius,
        );
      context.fill();
    },
  };
}
