// The autopilot follows each ball with the engine's own physics to its "landing", where it comes
// down to the paddle. It goes to the first that it can reach, and fetches capsules in between.
import type { Seed } from '@recreo/core';
import { checkOptions } from '@recreo/core/authoring';
import { CAPSULE_SPEED, catchingY } from '../capsules';
import { activeOf, bringsHarm, effectsOf, powerUpOf } from '../effects';
import { BRICK_WIDTH } from '../field';
import { brickAt } from '../grid';
import { canShoot, gunsOf } from '../laser';
import { GHOST_TICKS, holdsBall, keepInField, reachOf } from '../paddle';
import { boundsOf, rulesOf } from '../rules';
import type { Action, Capsule, State, View } from '../types';
import { aimAt } from './aim';
import { dodge } from './dodge';
import { forecast, forecastStateOf, type Flight } from './forecast';

/** It looks far enough ahead to cross the field, and this many ticks more. */
const SPARE_TICKS = 14;

/** The ticks to spare when it goes for a capsule before a ball lands. */
const MARGIN = 6;

/**
 * The action of a player who works out where the ball will come down, and aims it at what is left.
 * It serves, shoots, collects capsules and avoids the harmful ones. Call it before every tick.
 */
export function autopilot(view: View<string>): Action {
  if (holdsBall(view)) return { type: 'fire' };
  const game = forecastStateOf(view);
  const landing = nextLanding(view, game);
  const x = keepPresent(view, dodge(view, chooseTarget(view, landing), landing));
  const shoots = x === view.paddle.target && canShoot(view) && hasClearShot(view, game);
  return shoots ? { type: 'fire' } : { type: 'aim', x };
}

/**
 * A `Player` for games with any power-ups. Its function is declared as a method, so that a variable
 * of this type can also hold a player that knows only the seven.
 */
export type ArkanoidPlayer = (options: { seed: Seed }) => {
  choose(this: void, view: View<string>, actions: readonly Action[]): Action | readonly Action[];
}['choose'];

/** The autopilot as a `Player`: each turn is its action and a tick. */
export const player: ArkanoidPlayer = () => (view) => [autopilot(view), { type: 'tick' }];

/** The autopilot has no settings. */
export type PlayerOptions = Readonly<Record<string, never>>;

/** `player`, for code that makes every game's bot in the same way. */
export function createPlayer(options: PlayerOptions = {}): ArkanoidPlayer {
  checkOptions(options, []);
  return player;
}

/** A ghost that would stand still for too long steps a pixel aside. */
function keepPresent(view: View<string>, target: number): number {
  const { x, movedAt = 0 } = view.paddle;
  const fades = effectsOf(view).ghost && view.ticks - movedAt > GHOST_TICKS - 3;
  if (!fades || keepInField(target, view) !== x) return target;
  return x > boundsOf(view).width / 2 ? x - 1 : x + 1;
}

function chooseTarget(view: View<string>, landing: Flight | undefined): number {
  const { paddle } = view;
  const { width } = boundsOf(view);
  const toExit = travelTime(view, paddle.x, keepInField(width, view));
  if (view.exitOpen && (!landing || toExit < landing.ticks)) return width;

  const capsule = view.capsules.find((falling) => isWorthFetching(falling, view, landing));
  if (capsule) return capsule.x;
  return landing ? aimAt(landing, view) : (paddle.target ?? paddle.x);
}

/** The first ball to come down that the paddle can get to, or failing that, the last. */
function nextLanding(view: View<string>, game: State<string>): Flight | undefined {
  const { balls, paddle } = view;
  const horizon = Math.ceil(travelTime(view, 0, boundsOf(view).width)) + SPARE_TICKS;
  const landings = balls
    .map((ball) => forecast(ball, game, horizon))
    .filter(({ lands }) => lands)
    .sort((a, b) => a.ticks - b.ticks);
  const canSave = ({ x, ticks }: Flight) =>
    Math.abs(x - paddle.x) <= reachOf(paddle) + Math.ceil(ticks) * rulesOf(view).paddleSpeed;
  return landings.find(canSave) ?? landings.at(-1);
}

function isWorthFetching(
  { x, y, kind }: Capsule<string>,
  view: View<string>,
  landing?: Flight,
): boolean {
  const { paddle } = view;
  const arrival = (catchingY(boundsOf(view)) - y) / CAPSULE_SPEED;
  if (travelTime(view, paddle.x, x) > arrival + MARGIN) return false;
  const isInTime = !landing || arrival + travelTime(view, x, landing.x) + MARGIN < landing.ticks;
  return isInTime && !bringsHarm(view, kind) && !wastesTime(view, kind);
}

/** Whether a power-up slows or holds the balls, or would take the laser away. */
function wastesTime(view: View<string>, kind: string): boolean {
  const { group, effects } = powerUpOf(view, kind);
  if (effects.slowDown || effects.catch || (effects.ballSpeed ?? 1) < 1) return true;
  const endsLaser = activeOf(view).some((active) => {
    const other = powerUpOf(view, active.kind);
    return other.effects.laser && group && other.group === group;
  });
  return endsLaser && !effects.laser;
}

/** Whether the lowest brick above either gun can be broken. */
function hasClearShot(view: View<string>, { grid }: State<string>): boolean {
  const field = boundsOf(view);
  return gunsOf(view.paddle).some((x) => {
    for (let row = field.rows - 1; row >= 0; row--) {
      const brick = brickAt(grid, row, Math.floor(x / BRICK_WIDTH), field);
      if (brick) return brick.hits !== null;
    }
    return false;
  });
}

const travelTime = (view: View<string>, from: number, to: number) =>
  Math.abs(to - from) / rulesOf(view).paddleSpeed;
