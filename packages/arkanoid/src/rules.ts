import { deepFreeze } from '@recreo/core/authoring';
import { boundsFor, PRESET_GRID, type Bounds } from './field';
import type { CapsuleKind, GridSize, Rules, Scene } from './types';

/** Of 100 bricks that could drop a random capsule, how many drop each kind. One left out is 0. */
export type CapsuleOdds = Readonly<Partial<Record<CapsuleKind, number>>>;

/** All that a variant can change. Lengths are in pixels, and speeds in pixels a tick. */
export interface RuleSet extends GridSize {
  readonly lives: number;
  /** The `enlarge` capsule adds half as much again. */
  readonly paddleWidth: number;
  readonly paddleSpeed: number;
  readonly serveSpeed: number;
  /** What a ball gains each time that the paddle returns it. */
  readonly speedUp: number;
  readonly topSpeed: number;
  /** The `slow` capsule stops here, or at `serveSpeed` if that is less. */
  readonly slowSpeed: number;
  /** With `null` there are no capsules, not even those that a level's bricks hold. */
  readonly capsules: CapsuleOdds | null;
}

/** Changes to a preset. Each field that is given replaces the preset's. */
export type Variant = Partial<RuleSet>;

export const RULE_NAMES: readonly Rules[] = ['classic', 'arcade'];

const CLASSIC: RuleSet = Object.freeze({
  ...PRESET_GRID,
  lives: 1,
  paddleWidth: 72,
  paddleSpeed: 9,
  serveSpeed: 4.5,
  speedUp: 0.0625,
  topSpeed: 6.5,
  slowSpeed: 3.5,
  capsules: null,
});

const ARCADE: RuleSet = Object.freeze({
  ...CLASSIC,
  lives: 3,
  serveSpeed: 5,
  topSpeed: 8.5,
  capsules: Object.freeze({ slow: 4, enlarge: 5, catch: 4, split: 5, laser: 4, exit: 1, life: 1 }),
});

/** The rule sets that `rules` names. In both, the paddle is faster than the ball. */
export const PRESETS: Readonly<Record<Rules, RuleSet>> = /* @__PURE__ */ Object.freeze({
  classic: CLASSIC,
  arcade: ARCADE,
});

/** Variants that are ready to play, over either preset. */
export const VARIANTS: Readonly<Record<'gentle' | 'fast' | 'wide', Variant>> =
  /* @__PURE__ */ deepFreeze({
    gentle: { lives: 5, paddleWidth: 108, serveSpeed: 3.5, topSpeed: 5 },
    fast: { paddleWidth: 56, paddleSpeed: 14, serveSpeed: 7, speedUp: 0.125, topSpeed: 12 },
    wide: { columns: 22, rows: 18, paddleWidth: 96, paddleSpeed: 12 },
  });

/** How long the paddle holds a ball before it leaves by itself. */
export const HOLD_TICKS = 180;

export const MAX_BALLS = 3;

/** What says which rules a game has. */
export type Ruled = Pick<Scene, 'rules' | 'variant'>;

const PRESET_BOUNDS = boundsFor(PRESET_GRID);

const resolved = new WeakMap<Variant, readonly [preset: RuleSet, changed: RuleSet]>();

/** The complete rules of a state or a view: its preset, changed by its variant. */
export function rulesOf({ rules, variant }: Ruled): RuleSet {
  // Every tick asks, so this spares it both a look-up by name and a merge.
  const preset = rules === 'arcade' ? ARCADE : CLASSIC;
  if (!variant) return preset;
  if (resolved.get(variant)?.[0] !== preset)
    resolved.set(variant, [preset, Object.freeze({ ...preset, ...variant })]);
  return resolved.get(variant)![1];
}

export const boundsOf = (game: Ruled): Bounds =>
  game.variant ? boundsFor(rulesOf(game)) : PRESET_BOUNDS;
