// What the power-ups in force add up to.
import { checkChoice, clamp } from '@recreo/core/authoring';
import { MAX_BALL_FACTOR, MAX_BALLS, MIN_BALL_FACTOR, PRESET_POWER_UPS } from './power-ups';
import { rulesOf } from './rules';
import type { ActivePowerUp, Effects, PowerUp, RuleChoice, Scene } from './types';

export type Active = readonly ActivePowerUp<string>[];

const NO_EFFECTS: Effects = /* @__PURE__ */ Object.freeze({});

export const powerUpOf = (game: RuleChoice, kind: string): PowerUp => rulesOf(game).powerUps[kind]!;

/** The power-ups in force. A game with none of its own keeps no list, as it has one at most. */
export const activeOf = ({ active, paddle: { power } }: Scene<string>): Active =>
  active ?? (power ? [{ kind: power, until: null }] : []);

const combined = /* @__PURE__ */ new WeakMap<Active, Effects>();

/** The effects of all the power-ups in force. Factors multiply, and of the rest the latest holds. */
export function effectsOf(game: Scene<string>): Effects {
  const { active, paddle } = game;
  if (active) return combined.get(active) ?? combine(game, active);
  return paddle.power ? PRESET_POWER_UPS[paddle.power].effects : NO_EFFECTS;
}

function combine(game: RuleChoice, active: Active): Effects {
  const all: Record<string, unknown> = {};
  let paddleWidth = 1;
  let ballSpeed = 1;
  for (const { kind } of active) {
    const { effects } = powerUpOf(game, kind);
    for (const [key, value] of Object.entries(effects)) if (value) all[key] = value;
    paddleWidth *= effects.paddleWidth ?? 1;
    ballSpeed *= effects.ballSpeed ?? 1;
  }
  ballSpeed = clamp(ballSpeed, MIN_BALL_FACTOR, MAX_BALL_FACTOR);
  combined.set(active, Object.freeze({ ...all, paddleWidth, ballSpeed }));
  return combined.get(active)!;
}

export const ballFactorOf = (game: Scene<string>): number => effectsOf(game).ballSpeed ?? 1;

/** The most balls that the power-ups of a game's rules can bring into play. */
export function mostBalls(game: RuleChoice): number {
  const all = Object.values(rulesOf(game).powerUps);
  return Math.max(...all.map(({ effects }) => (effects.balls ? MAX_BALLS : (effects.split ?? 1))));
}

/** Whether a power-up of a game's rules works against the player, or may bring one that does. */
export function isHarmful(game: RuleChoice, kind: string): boolean {
  const names = Object.keys(rulesOf(game).powerUps);
  return bringsHarm(game, checkChoice('kind', kind, names, 'invalid-argument'));
}

/** `isHarmful` for the rules and the autopilot, whose names need no check. */
export function bringsHarm(game: RuleChoice, kind: string): boolean {
  const { random = [], drops = kind } = powerUpOf(game, kind).effects;
  return [kind, drops, ...random].some((name) => harms(powerUpOf(game, name).effects));
}

function harms(effects: Effects): boolean {
  const { points = 0, lives = 0, resize = 0, time = 0, paddleWidth = 1, ballSpeed = 1 } = effects;
  const { frozen, ghost, weak, chaos, darkness, magnet } = effects;
  const takes = Math.min(points, lives, resize, time, paddleWidth - 1, 1 - ballSpeed) < 0;
  return takes || [frozen, ghost, weak, chaos, darkness, magnet === 'harmful'].some(Boolean);
}
