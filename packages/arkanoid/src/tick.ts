import { moveBalls } from './balls';
import { after, runTimers } from './bricks';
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
  if (left > 0 && game.status === 'playing') game.ticks = after(game, left);
}

function tick(game: Draft, events: Events): void {
  game.ticks = after(game, 1);
  if (game.nextTimer !== null && game.nextTimer <= game.ticks) runTimers(game, events);
  if (game.capsules.length > 0) moveCapsules(game, events);
  if (game.shots.length > 0) moveShots(game, events);
  if (game.countdown !== null && --game.countdown === 0) release(game, events);
  movePaddle(game, events);
  moveBalls(game, events);
  settle(game, events);
}

/** Whether the first serve is still to come, the paddle has stopped and no brick is changing. */
function isAtRest(game: Draft): boolean {
  const waits = game.countdown === null && game.balls[0]!.held && game.nextTimer === null;
  return waits && nextPaddleX(game) === game.paddle.x;
}
