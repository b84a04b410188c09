// Keeping the paddle from under harmful capsules, as far as the next ball allows.
import { clamp } from '@recreo/core/authoring';
import { CAPSULE_SPEED, catchingReach, catchingY, driftTowards, isAttracted } from '../capsules';
import { bringsHarm } from '../effects';
import { keepInField } from '../paddle';
import { boundsOf, rulesOf } from '../rules';
import type { Capsule, View } from '../types';
import type { Flight } from './forecast';

/** A capsule matters from this many ticks before it comes level with the paddle. */
const NOTICE_TICKS = 24;

/** The pixels to leave between the paddle and a capsule. */
const GAP = 2;

/** How much of the paddle's width a ball may be left to land on. */
const SAFE_SHARE = 0.8;

/** `target`, or the nearest place that catches fewer harmful capsules and still meets the ball. */
export function dodge(view: View<string>, target: number, landing: Flight | undefined): number {
  const noticeY = catchingY(boundsOf(view)) - NOTICE_TICKS * CAPSULE_SPEED;
  const threats = view.capsules.filter(({ y, kind }) => y > noticeY && bringsHarm(view, kind));
  if (threats.length === 0) return target;

  /** The nearest place to `x` from which, in `tick` ticks from now, the ball can still be met. */
  const inTime = (x: number, tick: number) => {
    if (!landing || tick > Math.ceil(landing.ticks)) return x;
    const travel = Math.max(0, landing.ticks - tick - 1) * rulesOf(view).paddleSpeed;
    const range = (SAFE_SHARE * view.paddle.width) / 2 + travel;
    return clamp(x, landing.x - range, landing.x + range);
  };
  const countCaught = (goal: number) =>
    threats.filter((capsule) => isCaught(view, capsule, (tick) => inTime(goal, tick))).length;

  let fewest = countCaught(target);
  let best = target;
  const clear = catchingReach(view.paddle) + GAP;
  const others = [0, boundsOf(view).width, ...threats.flatMap(({ x }) => [x - clear, x + clear])];
  for (const goal of others.sort((a, b) => Math.abs(a - target) - Math.abs(b - target))) {
    const caught = fewest && countCaught(goal);
    if (caught >= fewest) continue;
    fewest = caught;
    best = keepInField(inTime(goal, 1), view);
  }
  return best;
}

/** Whether a paddle that heads for `goalAt` each tick catches `capsule`. */
function isCaught(
  view: View<string>,
  capsule: Capsule<string>,
  goalAt: (tick: number) => number,
): boolean {
  const field = boundsOf(view);
  const { paddleSpeed } = rulesOf(view);
  const drifts = isAttracted(view, capsule.kind);
  let { x, y } = capsule;
  let paddleX = view.paddle.x;
  for (let tick = 1; y < field.height; tick++) {
    if (drifts) x = driftTowards(paddleX, x);
    y += CAPSULE_SPEED;
    if (y >= catchingY(field) && Math.abs(x - paddleX) <= catchingReach(view.paddle)) return true;
    paddleX = keepInField(clamp(goalAt(tick), paddleX - paddleSpeed, paddleX + paddleSpeed), view);
  }
  return false;
}
