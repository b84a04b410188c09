import { moveBalls } from './balls';
import { moveCapsules } from './capsules';
import type { Draft, Events } from './draft';
import { moveShots } from './laser';
import { movePaddle, nextPaddleX, release } from './paddle';
import { settle } from './progress';

/** Lets `count` ticks pass, or fewer if the game ends. */
export function runTicks(game: Draft, count: number, events: Events): void {
  let left = count;
  for (; left > 0 && game.status === 'playing' && !isAtRest(game); left--) tick(game, events);
  // At rest, only the clock moves, so even the longest wait takes no work.
  const passed = game.status === 'playing' ? count : count - left;
  game.ticks = Math.min(game.ticks + passed, Number.MAX_SAFE_INTEGER);
}

function tick(game: Draft, events: Events): void {
  if (game.capsules.length > 0) moveCapsules(game, events);
  if (game.shots.length > 0) moveShots(game, events);
  if (game.countdown !== null && --game.countdown === 0) release(game, events);
  movePaddle(game, events);
  moveBalls(game, events);
  settle(game, events);
}

/** Whether the first serve is still to come, and the paddle has stopped. */
function isAtRest({ balls, countdown, paddle }: Draft): boolean {
  return countdown === null && balls[0]!.held && nextPaddleX(paddle) === paddle.x;
}
