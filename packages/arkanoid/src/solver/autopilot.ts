import type { Player } from '@recreo/core';
import { CAPSULE_SPEED, CATCH_Y } from '../capsules';
import { BRICK_WIDTH, ROWS, WIDTH } from '../field';
import { brickAt, toGrid, type Grid } from '../grid';
import { canShoot, gunsOf } from '../laser';
import { keepInField, PADDLE_SPEED, reachOf } from '../paddle';
import { holdsBall } from '../transition';
import type { Action, Capsule, View } from '../types';
import { aimAt } from './aim';
import { forecast, type Flight } from './forecast';

/** How many ticks ahead it looks: enough to cross the field, with some to spare. */
const HORIZON = 64;

/** The ticks that it keeps in hand when it leaves its post. */
const MARGIN = 6;

const grids = /* @__PURE__ */ new WeakMap<View['bricks'], Grid>();

/**
 * The action of a player who works out where the ball will come down, and aims it at what is left.
 * It serves, shoots and collects capsules too. Call it before every tick.
 */
export function autopilot(view: View): Action {
  if (holdsBall(view)) return { type: 'fire' };
  let grid = grids.get(view.bricks);
  if (!grid) grids.set(view.bricks, (grid = toGrid(view.bricks)));

  const x = chooseTarget(view, grid);
  const shoots = x === view.paddle.target && canShoot(view) && hasClearShot(view, grid);
  return shoots ? { type: 'fire' } : { type: 'aim', x };
}

/** The autopilot as a `Player`: each turn is its action and a tick. */
export const player: Player<View, Action> = () => (view) => [autopilot(view), { type: 'tick' }];

function chooseTarget(view: View, grid: Grid): number {
  const { paddle } = view;
  const landing = nextLanding(view, grid);
  const toExit = travelTime(paddle.x, keepInField(WIDTH, paddle));
  if (view.exitOpen && (!landing || toExit < landing.ticks)) return WIDTH;

  const capsule = view.capsules.find((falling) => isWorthFetching(falling, view, landing));
  if (capsule) return capsule.x;
  return landing ? aimAt(landing, view) : (paddle.target ?? paddle.x);
}

/** The first ball to come down that the paddle can get to, or failing that, the last. */
function nextLanding({ balls, paddle }: View, grid: Grid): Flight | undefined {
  const landings = balls
    .map((ball) => forecast(ball, grid, HORIZON))
    .filter(({ lands }) => lands)
    .sort((a, b) => a.ticks - b.ticks);
  const canSave = ({ x, ticks }: Flight) =>
    Math.abs(x - paddle.x) <= reachOf(paddle) + Math.ceil(ticks) * PADDLE_SPEED;
  return landings.find(canSave) ?? landings.at(-1);
}

function isWorthFetching({ x, y, kind }: Capsule, { paddle }: View, landing?: Flight): boolean {
  const wastesTime = kind === 'slow' || kind === 'catch';
  if (wastesTime || (kind === 'enlarge' && paddle.power === 'laser')) return false;
  const arrival = (CATCH_Y - y) / CAPSULE_SPEED;
  if (travelTime(paddle.x, x) > arrival + MARGIN) return false;
  return !landing || arrival + travelTime(x, landing.x) + MARGIN < landing.ticks;
}

/** Whether the lowest brick above either gun can be broken. */
function hasClearShot({ paddle }: View, grid: Grid): boolean {
  return gunsOf(paddle).some((x) => {
    for (let row = ROWS - 1; row >= 0; row--) {
      const brick = brickAt(grid, row, Math.floor(x / BRICK_WIDTH));
      if (brick) return brick.hits !== null;
    }
    return false;
  });
}

const travelTime = (from: number, to: number) => Math.abs(to - from) / PADDLE_SPEED;
