import { FIELD, type View } from '@recreo/arkanoid';
import { Box, Chain, Circle, World } from 'planck';

/** Box2D is tuned for bodies of about a metre. */
const PIXELS_A_METRE = 16;
const TICKS_A_SECOND = 60;

const metres = (pixels: number) => pixels / PIXELS_A_METRE;
const point = (x: number, y: number) => ({ x: metres(x), y: metres(y) });

/**
 * Plays the scene of a view in planck: one bullet ball, elastic and frictionless, among bricks that
 * stand. Its floor is solid, which spares it a paddle. It returns the hits on bricks.
 */
export function planckScene({ bricks, balls }: View): (ticks: number) => number {
  const { width, paddleTop, brickWidth, brickHeight, ballRadius } = FIELD;
  const world = new World();
  const corners = [point(0, 0), point(width, 0), point(width, paddleTop), point(0, paddleTop)];
  world.createBody().createFixture(new Chain(corners, true), { friction: 0 });

  // One body for all the bricks, which planck runs about twice as fast as a body for each.
  const wall = world.createBody();
  for (const { row, column } of bricks) {
    const centre = point((column + 0.5) * brickWidth, (row + 0.5) * brickHeight);
    const shape = new Box(metres(brickWidth / 2), metres(brickHeight / 2), centre);
    wall.createFixture(shape, { friction: 0 });
  }

  const { x, y, vx, vy } = balls[0]!;
  const ball = world.createDynamicBody({ bullet: true, fixedRotation: true });
  ball.createFixture(new Circle(metres(ballRadius)), { density: 1, friction: 0, restitution: 1 });

  let hits = 0;
  world.on('begin-contact', (contact) => {
    if (contact.getFixtureA().getBody() === wall) hits++;
  });

  return (ticks) => {
    hits = 0;
    ball.setPosition(point(x, y - 1));
    ball.setLinearVelocity(point(vx * TICKS_A_SECOND, vy * TICKS_A_SECOND));
    for (let tick = 0; tick < ticks; tick++) world.step(1 / TICKS_A_SECOND);
    return hits;
  };
}
