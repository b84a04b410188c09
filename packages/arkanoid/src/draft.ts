// The rules are written as changes to a private copy of the state. A run of ticks shares one copy.
import { createRandom, type Random } from '@recreo/core';
import type { Writable } from '@recreo/core/authoring';
import type { Ball, GameEvent, Paddle, State, Variant } from './types';

/** A state being changed. Its paddle and balls are its own; the rest is replaced, never edited. */
export interface Draft extends Writable<State<string>> {
  paddle: Writable<Paddle>;
  balls: Writable<Ball>[];
  nextTimer: number | null;
}

/** Where events go. `step` has no use for them, and `events?.push(…)` then builds none. */
export type Events = GameEvent<string>[] | undefined;

export function draftOf(state: State<string>): Draft {
  const { x, width, direction, target, power } = state.paddle;
  // Spelt out: every state then has one shape and one key order, however it was made.
  const game: Draft = {
    rules: state.rules,
    status: state.status,
    level: state.level,
    score: state.score,
    lives: state.lives,
    ticks: state.ticks,
    bricksLeft: state.bricksLeft,
    paddle: { x, width, direction, target, power },
    balls: state.balls.map(copyBall),
    countdown: state.countdown,
    capsules: state.capsules,
    shots: state.shots,
    exitOpen: state.exitOpen,
    levels: state.levels,
    grid: state.grid,
    nextTimer: state.nextTimer ?? null,
    random: state.random,
  };
  if (state.variant) copyVariant(game, state, state.variant);
  return game;
}

/** Copies what only a game with a variant has. */
function copyVariant(
  game: Draft,
  { active, bonuses = [], paddle }: State<string>,
  variant: Variant,
) {
  game.variant = variant;
  if (!active) return;
  game.active = active;
  game.bonuses = bonuses;
  game.paddle.size = paddle.size ?? 0;
  game.paddle.movedAt = paddle.movedAt ?? 0;
}

export function copyBall({ x, y, vx, vy, held, idleBounces }: Ball): Writable<Ball> {
  return { x, y, vx, vy, held, idleBounces };
}

/** The value that the game's clock will have in so many ticks. It stops at the largest exact one. */
export const tickAfter = (game: Draft, ticks: number): number =>
  Math.min(game.ticks + ticks, Number.MAX_SAFE_INTEGER);

/** Draws from the game's generator, and keeps its place. */
export function roll<T>(game: Draft, draw: (random: Random) => T): T {
  const random = createRandom(game.random);
  const drawn = draw(random);
  game.random = random.state();
  return drawn;
}

/** A number between `least` and `most` in size, as likely negative as positive. */
export function rollEitherWay(game: Draft, least: number, most: number): number {
  return roll(game, (random) => random.pick([-1, 1]) * (least + random.float() * (most - least)));
}
