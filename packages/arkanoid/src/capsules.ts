import { clamp } from '@recreo/core/authoring';
import { activate } from './activate';
import { roll, type Draft, type Events } from './draft';
import { bringsHarm, effectsOf, powerUpOf } from './effects';
import { BRICK_HEIGHT, BRICK_WIDTH, CAPSULE_HEIGHT, CAPSULE_WIDTH, type Bounds } from './field';
import { isPresent } from './paddle';
import { boundsOf, rulesOf } from './rules';
import type { Brick, Paddle, Scene } from './types';

/** Pixels a tick, downwards and towards a magnet. */
export const CAPSULE_SPEED = 2;

/** The height of a capsule's centre as it meets the paddle. */
export const catchingY = ({ paddleTop }: Bounds): number => paddleTop - CAPSULE_HEIGHT / 2;

/** How far from the paddle's centre that of a capsule can be, and be caught. */
export const catchingReach = ({ width }: Paddle): number => (width + CAPSULE_WIDTH) / 2;

/** Drops the capsule that a broken brick or its cell held, or perhaps a random one. */
export function dropCapsule(game: Draft, brick: Brick<string>, events: Events): void {
  const { capsules: odds, maxCapsules } = rulesOf(game);
  if (!odds) return;
  const { capsules, bonuses } = game;
  const bonus = bonuses?.find(({ row, column }) => row === brick.row && column === brick.column);
  if (bonus) game.bonuses = bonuses!.filter((other) => other !== bonus);
  const mayRoll = capsules.length === 0 && brick.color !== 'silver';
  const kind =
    bonus?.capsule ??
    brick.capsule ??
    effectsOf(game).drops ??
    (mayRoll ? rollCapsule(game, odds) : undefined);
  if (!kind || capsules.length >= maxCapsules) return;
  const x = (brick.column + 0.5) * BRICK_WIDTH;
  const y = (brick.row + 0.5) * BRICK_HEIGHT;
  game.capsules = [...capsules, { x, y, kind }];
  events?.push({ type: 'capsuleDropped', kind });
}

/** Lets the capsules fall for a tick, and activates those that the paddle catches. */
export function moveCapsules(game: Draft, events: Events): void {
  const { paddle } = game;
  const field = boundsOf(game);
  const { magnet } = effectsOf(game);
  const moved = game.capsules.map(({ x, y, kind }) => ({
    x: magnet && isAttracted(game, kind) ? driftTowards(paddle.x, x) : x,
    y: y + CAPSULE_SPEED,
    kind,
  }));
  game.capsules = moved;
  for (const capsule of moved) {
    // An earlier one may have collected it.
    if (capsule.y < catchingY(field) || !game.capsules.includes(capsule)) continue;
    const isCaught = Math.abs(capsule.x - paddle.x) <= catchingReach(paddle) && isPresent(game);
    if (isCaught || capsule.y >= field.height)
      game.capsules = game.capsules.filter((other) => other !== capsule);
    if (isCaught) activate(game, capsule.kind, events, 'capsuleCaught');
  }
}

export const driftTowards = (goal: number, x: number): number =>
  clamp(goal, x - CAPSULE_SPEED, x + CAPSULE_SPEED);

export function isAttracted(game: Scene<string>, kind: string): boolean {
  const { time, random } = powerUpOf(game, kind).effects;
  return (
    !time && !random && effectsOf(game).magnet === (bringsHarm(game, kind) ? 'harmful' : 'helpful')
  );
}

function rollCapsule(game: Draft, odds: Readonly<Partial<Record<string, number>>>) {
  let ticket = roll(game, (random) => random.int(100));
  return Object.keys(rulesOf(game).powerUps).find((kind) => (ticket -= odds[kind] ?? 0) < 0);
}
