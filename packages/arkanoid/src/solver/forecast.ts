import { collide, MAX_IDLE_BOUNCES } from '../balls';
import { runTimers, recountGrid } from '../bricks';
import { advance, findContact, type Body } from '../collision';
import { draftOf } from '../draft';
import { effectsOf } from '../effects';
import { restingY } from '../field';
import { toGrid } from '../grid';
import { boundsOf } from '../rules';
import type { Brick, GameEvent, State, View } from '../types';
import { speedOf } from '../velocity';

/** What a ball does if left alone, until it comes down or the forecast stops. */
export interface Flight {
  /** Whether it came down to the paddle's height. */
  readonly lands: boolean;
  /** Where it was at the end. */
  readonly x: number;
  readonly speed: number;
  readonly ticks: number;
  /** What it did to the bricks, and what they did meanwhile. */
  readonly events: readonly GameEvent<string>[];
  /** The game with the bricks that it left, and its clock at the end. */
  readonly game: State<string>;
}

/** A path does not depend on how it is cut into ticks. This many pixels at once cost least. */
const STRIDE = 48;

const MAX_BOUNCES = 64;

/** Follows a ball with the engine's own physics and bricks, for up to `horizon` ticks. */
export function forecast(
  { x, y, vx, vy }: Readonly<Body>,
  start: State<string>,
  horizon: number,
): Flight {
  const ball = { x, y, vx, vy, held: false, idleBounces: 0 };
  const game = draftOf(start);
  game.balls = [ball];
  const field = boundsOf(game);
  // Chance cannot be foreseen, and is left out.
  const { through = false, explosive = false } = effectsOf(game);
  const speed = speedOf(ball);
  const stride = STRIDE / speed;
  const events: GameEvent<string>[] = [];
  let ticks = 0;
  let lands = false;
  for (let bounces = 0; !lands && ticks < horizon && bounces < MAX_BOUNCES;) {
    const toLanding = ball.vy > 0 ? Math.max(0, (restingY(field) - ball.y) / ball.vy) : Infinity;
    // Timers run as their tick begins, before the ball moves.
    const toTimer = Math.max(0, (game.nextTimer ?? Infinity) - 1 - start.ticks - ticks);
    const span = Math.min(stride, toLanding, toTimer);
    const contact = findContact(ball, span, game.grid, field);
    advance(ball, contact?.time ?? span);
    ticks += contact?.time ?? span;
    game.ticks = start.ticks + Math.ceil(ticks);
    if (contact) {
      bounces++;
      collide(game, ball, contact, { through, explosive }, events);
      // The nudge that comes now is random, so nothing after it can be known.
      if (ball.idleBounces >= MAX_IDLE_BOUNCES) break;
    } else if (span === toLanding) {
      lands = true;
    } else if (span === toTimer) {
      game.ticks = game.nextTimer!;
      runTimers(game, events);
    }
  }
  return { lands, x: ball.x, speed, ticks, events, game };
}

const forecastStates = /* @__PURE__ */ new WeakMap<View<string>['bricks'], State<string>>();

/** A game for forecasts: the view's field, bricks and clock, with no capsules or new power-ups. */
export function forecastStateOf(view: View<string>): State<string> {
  let state = forecastStates.get(view.bricks);
  if (!state) forecastStates.set(view.bricks, (state = buildForecastState(view)));
  const game = draftOf(state);
  game.ticks = view.ticks;
  if (view.active) game.active = view.active;
  return game;
}

function withoutPowerUp(brick: Brick<string>): Brick<string> {
  if (!brick.powerUp) return brick;
  const plain = { ...brick };
  delete plain.powerUp;
  return plain;
}

function buildForecastState(view: View<string>): State<string> {
  const game = draftOf({
    ...view,
    rules: 'classic',
    ...(view.variant && { variant: { ...view.variant, capsules: null } }),
    balls: [],
    levels: null,
    grid: toGrid(view.bricks.map(withoutPowerUp), boundsOf(view)),
    random: [0, 0, 0, 1],
  });
  recountGrid(game);
  return game;
}
