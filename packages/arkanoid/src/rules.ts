import type { Rules } from './types';

/** What differs between the rule sets. Speeds are in pixels a tick. */
interface RuleSet {
  readonly lives: number;
  readonly capsules: boolean;
  readonly serveSpeed: number;
  /** Below the paddle's speed, so that a lone ball can always be reached. */
  readonly topSpeed: number;
}

export const RULE_NAMES: readonly Rules[] = ['classic', 'arcade'];

export const RULES: Readonly<Record<Rules, RuleSet>> = {
  classic: { lives: 1, capsules: false, serveSpeed: 4.5, topSpeed: 6.5 },
  arcade: { lives: 3, capsules: true, serveSpeed: 5, topSpeed: 8.5 },
};

/** What a ball gains each time that the paddle returns it. */
export const SPEED_UP = 0.0625;

/** How long the paddle holds a ball before it leaves by itself. */
export const HOLD_TICKS = 180;

export const MAX_LIVES = 9;
export const MAX_BALLS = 3;
