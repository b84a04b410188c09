import { deepFreeze, fieldsOf, integerIn, numberIn, orNull, tableOf } from '@recreo/core/authoring';
import { boundsFor, PRESET_GRID, type Bounds } from './field';
import { lbreakoutVariant, type BonusName } from './lbreakout-bonuses';
import { checkPowerUpNames, powerUpsOf, PRESET_POWER_UPS } from './power-ups';
import type { PowerUp, RuleChoice, Rules, RuleSet, Variant } from './types';

export const RULE_NAMES: readonly Rules[] = ['classic', 'arcade'];

type FullRules = Required<RuleSet>;

const CLASSIC: FullRules = Object.freeze({
  ...PRESET_GRID,
  lives: 1,
  paddleWidth: 72,
  paddleSpeed: 9,
  serveSpeed: 4.5,
  speedUp: 0.0625,
  topSpeed: 6.5,
  slowSpeed: 3.5,
  capsules: null,
  maxCapsules: 8,
  powerUps: PRESET_POWER_UPS,
});

const ARCADE: FullRules = Object.freeze({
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
export const VARIANTS: Readonly<Record<'gentle' | 'fast' | 'wide', Variant>> & {
  /** Plays the bonuses of an LBreakout level set. */
  readonly lbreakout: Omit<Variant, 'powerUps'> & {
    readonly powerUps: Readonly<Record<BonusName, PowerUp>>;
  };
} = /* @__PURE__ */ deepFreeze({
  gentle: { lives: 5, paddleWidth: 108, serveSpeed: 3.5, topSpeed: 5 },
  fast: { paddleWidth: 56, paddleSpeed: 14, serveSpeed: 7, speedUp: 0.125, topSpeed: 12 },
  wide: { columns: 22, rows: 18, paddleWidth: 96, paddleSpeed: 12 },
  lbreakout: /* @__PURE__ */ lbreakoutVariant(),
});

/** How long the paddle holds a ball before it leaves by itself. */
export const HOLD_TICKS = 180;

const PRESET_BOUNDS = boundsFor(PRESET_GRID);

const resolved = new WeakMap<Variant, readonly [preset: RuleSet, changed: FullRules]>();

/** The complete rules of a state or a view: its preset, changed by its variant. */
export function rulesOf({ rules, variant }: RuleChoice): Required<RuleSet> {
  // Every tick asks, so this spares it both a look-up by name and a merge.
  const preset = rules === 'arcade' ? ARCADE : CLASSIC;
  if (!variant) return preset;
  if (resolved.get(variant)?.[0] !== preset) {
    const powerUps = Object.freeze({ ...preset.powerUps, ...variant.powerUps });
    resolved.set(variant, [preset, Object.freeze({ ...preset, ...variant, powerUps })]);
  }
  return resolved.get(variant)![1];
}

/** Whether a variant adds a power-up, or changes one of ours. */
export const hasOwnPowerUps = (game: RuleChoice): boolean =>
  !!game.variant && JSON.stringify(rulesOf(game).powerUps) !== JSON.stringify(PRESET_POWER_UPS);

export const boundsOf = (game: RuleChoice): Bounds =>
  game.variant ? boundsFor(rulesOf(game)) : PRESET_BOUNDS;

/** The least that leaves something to break in every built-in level. */
const MIN_GRID_SIDE = 8;
const MAX_GRID_SIDE = 48;

/** `rules`, with the checked `variant` if one is given. */
export const choiceOf = (rules: Rules, variant: unknown): RuleChoice =>
  variant === undefined ? { rules } : { rules, variant: checkVariant(variant, rules) };

/** A frozen copy of a variant of `rules`, whose fields are in range and agree with one another. */
export function checkVariant(value: unknown, rules: Rules): Variant {
  const side = integerIn(MIN_GRID_SIDE, MAX_GRID_SIDE);
  const speed = numberIn(1, 16);
  const percent = integerIn(0, 100);
  const names = checkPowerUpNames((value as Variant | null)?.powerUps);
  const variant = fieldsOf<RuleSet>({
    columns: side,
    rows: side,
    lives: integerIn(1, 99),
    paddleWidth: integerIn(16, 256),
    paddleSpeed: numberIn(1, 64),
    serveSpeed: speed,
    speedUp: numberIn(0, 1),
    topSpeed: speed,
    slowSpeed: speed,
    capsules: orNull(tableOf(names, percent)),
    maxCapsules: integerIn(1, 256),
    powerUps: powerUpsOf(names),
  })('variant', value);

  const { serveSpeed, topSpeed, capsules } = rulesOf({ rules, variant });
  numberIn(1, topSpeed)('variant.serveSpeed, up to topSpeed,', serveSpeed);
  const total = Object.values(capsules ?? {}).reduce((sum, chance) => sum + chance, 0);
  percent('The sum of variant.capsules', total);
  return variant;
}
