// What happens as a power-up acts, and as it ends.
import { clamp } from '@recreo/core/authoring';
import { copyBall, roll, tickAfter, type Draft, type Events } from './draft';
import { activeOf, ballFactorOf, bringsHarm, effectsOf, powerUpOf, type Active } from './effects';
import { ballOnPaddle, keepInField, MAX_SIZE, MIN_SIZE, release, widthOf } from './paddle';
import { MAX_BALLS, MAX_TICKS } from './power-ups';
import { rulesOf } from './rules';
import type { Paddle, RuleChoice, Scene } from './types';
import { setSpeed, speedOf, turn } from './velocity';

/** The sine of the angle between a ball and those split from it: about 24°. */
const SPLIT_SINE = 0.4;

/** The power-ups that `paddle.power` can name. */
export const POWERS = ['enlarge', 'catch', 'laser'] as const;

export const powerAmong = (active: Active): Paddle['power'] =>
  POWERS.find((power) => active.some(({ kind }) => kind === power)) ?? null;

export function slowestSpeed(game: Scene<string>): number {
  const { slowSpeed, serveSpeed } = rulesOf(game);
  return Math.min(slowSpeed, serveSpeed) * ballFactorOf(game);
}

/** Extra lives stop at nine, or at those that the game started with. */
export const mostLives = (game: RuleChoice): number => Math.max(9, rulesOf(game).lives);

/** Lets a power-up act. The event tells whether it came in a capsule. */
export function activate(
  game: Draft,
  kind: string,
  events: Events,
  type: 'capsuleCaught' | 'powerUpGained' = 'powerUpGained',
): void {
  events?.push({ type, kind });
  const { effects, ticks, group } = powerUpOf(game, kind);
  const { points, lives, balls, split, slowDown, resize, time, exit, collect, random, ...lasting } =
    effects;
  if (points) game.score = Math.max(0, game.score + points);
  if (lives) game.lives = clamp(game.lives + lives, 1, mostLives(game));
  if (balls) addBalls(game, balls);
  if (split) splitBall(game, split, events);
  if (slowDown) {
    for (const ball of game.balls)
      setSpeed(ball, Math.max(slowestSpeed(game), speedOf(ball) * slowDown));
  }
  if (resize) {
    game.paddle.size = clamp(game.paddle.size! + resize, MIN_SIZE, MAX_SIZE);
    fitPaddle(game);
  }
  if (time) {
    game.active = game.active!.map(({ kind, until }) => ({
      kind,
      until: until && extend(game, until, time),
    }));
  }
  if (exit) game.exitOpen = true;
  if (ticks || group || Object.keys(lasting).length > 0) putInForce(game, kind, events);
  if (collect) collectCapsules(game, collect, events);
  if (random)
    activate(
      game,
      roll(game, (lots) => lots.pick(random)),
      events,
    );
}

/** Ends the power-ups whose time is up. */
export function expirePowerUps(game: Draft, events: Events): void {
  for (const ended of game.active!) {
    if (ended.until === null || ended.until > game.ticks) continue;
    events?.push({ type: 'powerUpExpired', kind: ended.kind });
    setActive(
      game,
      game.active!.filter((other) => other !== ended),
      events,
    );
  }
}

/** Changes the power-ups in force, and brings the paddle and the balls into line with them. */
export function setActive(game: Draft, active: Active, events: Events): void {
  const before = ballFactorOf(game);
  if (game.active) game.active = active;
  game.paddle.power = powerAmong(active);
  const change = ballFactorOf(game) / before;
  for (const ball of game.balls) setSpeed(ball, speedOf(ball) * change);
  if (!effectsOf(game).catch) release(game, events);
  fitPaddle(game);
}

function putInForce(game: Draft, kind: string, events: Events): void {
  const { ticks, cumulative, group } = powerUpOf(game, kind);
  const active = activeOf(game);
  const from = cumulative ? active.find((other) => other.kind === kind)?.until : null;
  const until = ticks ? extend(game, from ?? game.ticks, ticks) : null;
  const others = active.filter(
    (other) => other.kind !== kind && !(group && group === powerUpOf(game, other.kind).group),
  );
  setActive(game, [...others, { kind, until }], events);
}

const extend = (game: Draft, until: number, ticks: number) =>
  tickAfter(game, clamp(until - game.ticks + ticks, 1, MAX_TICKS));

function fitPaddle(game: Draft): void {
  game.paddle.width = widthOf(game);
  game.paddle.x = keepInField(game.paddle.x, game);
}

function addBalls(game: Draft, count: number): void {
  for (let i = 0; i < count && game.balls.length < MAX_BALLS; i++)
    game.balls.push(ballOnPaddle(game, false));
}

/** Twins leave to either side in turn, and each pair turns further than the last. */
function splitBall(game: Draft, count: number, events: Events): void {
  release(game, events);
  const { balls } = game;
  const first = balls.length;
  for (let sine = SPLIT_SINE; balls.length < count; sine = -sine) {
    const twin = copyBall(balls.at(balls.length - first < 2 ? 0 : -2)!);
    turn(twin, sine);
    balls.push(twin);
  }
}

function collectCapsules(game: Draft, times: number, events: Events): void {
  const { capsules } = game;
  game.capsules = [];
  for (const { kind } of capsules) {
    for (let i = 0; i < times && !bringsHarm(game, kind); i++) activate(game, kind, events);
  }
}
