import { hitBrick } from './bricks';
import type { Draft, Events } from './draft';
import { effectsOf } from './effects';
import { BRICK_HEIGHT, BRICK_WIDTH } from './field';
import { brickAt } from './grid';
import { boundsOf } from './rules';
import type { Paddle, Point, Scene } from './types';

/** Less than a brick's height, so that a shot visits every row. */
const SHOT_SPEED = 10;

/** The laser is ready once its last shots have risen this far. */
const RELOAD_DISTANCE = 160;

/** Two for each `RELOAD_DISTANCE` of the way up the tallest field. */
export const MAX_SHOTS = 12;

/** From each end of the paddle to its gun. */
const GUN_INSET = 8;

export function gunsOf({ x, width }: Paddle): number[] {
  return [x - width / 2 + GUN_INSET, x + width / 2 - GUN_INSET];
}

export function canShoot(game: Scene<string>): boolean {
  const reloadY = boundsOf(game).paddleTop - RELOAD_DISTANCE;
  return !!effectsOf(game).laser && game.shots.every(({ y }) => y <= reloadY);
}

export function shoot(game: Draft, events: Events): void {
  const fired = gunsOf(game.paddle).map((x) => ({ x, y: boundsOf(game).paddleTop }));
  game.shots = [...game.shots, ...fired].slice(-MAX_SHOTS);
  events?.push({ type: 'laserFired' });
}

/** Lets the shots rise for a tick. Each stops at the first brick, or at the ceiling. */
export function moveShots(game: Draft, events: Events): void {
  const field = boundsOf(game);
  const rising: Point[] = [];
  for (const { x, y: from } of game.shots) {
    const y = from - SHOT_SPEED;
    const row = Math.floor(y / BRICK_HEIGHT);
    const brick = brickAt(game.grid, row, Math.floor(x / BRICK_WIDTH), field);
    if (brick) hitBrick(game, brick, 'laser', events);
    else if (y > 0) rising.push({ x, y });
  }
  game.shots = rising;
}
