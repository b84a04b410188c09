import { dropCapsule } from './capsules';
import type { Draft, Events } from './draft';
import { damage } from './grid';
import { RULES } from './rules';
import { points } from './scoring';
import type { Brick } from './types';

/** Takes a hit off `brick`. The last one scores, and may drop a capsule. */
export function hitBrick(game: Draft, brick: Brick, by: 'ball' | 'laser', events: Events): void {
  const destroyed = brick.hits === 1;
  const earned = destroyed ? points(brick.color, game.level) : 0;
  game.grid = damage(game.grid, brick);
  game.score += earned;
  events?.push({ type: 'brickHit', brick, by, destroyed, points: earned });
  if (!destroyed) return;
  game.bricksLeft--;
  if (RULES[game.rules].capsules) dropCapsule(game, brick, events);
}
