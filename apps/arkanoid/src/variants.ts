// The variant that a level set is played under, and variants in links.
import {
  initialize,
  rulesOf,
  VARIANTS,
  type Level,
  type LevelSet,
  type Variant,
} from '@recreo/arkanoid';

/** A game holds its variant with the fields in one order, so equal ones have one text. */
const textOf = (variant: Variant) =>
  JSON.stringify(initialize({ seed: 0, rules: 'arcade', variant }).variant);

/** A game's variant as a link has it: the name of a ready one, or JSON. */
export function formatVariant(variant: Variant | undefined): string | undefined {
  const text = variant && JSON.stringify(variant);
  return (
    text && (Object.entries(VARIANTS).find(([, ready]) => textOf(ready) === text)?.[0] ?? text)
  );
}

export const hasBonuses = (levels: readonly Level[] = []): boolean =>
  levels.some(({ bonuses }) => bonuses?.length);

/** LBreakout's rules, with what `variant` changes. */
export function withBonuses(variant: Variant | undefined): Variant {
  const { lbreakout } = VARIANTS;
  return { ...lbreakout, ...variant, powerUps: { ...lbreakout.powerUps, ...variant?.powerUps } };
}

/** A set's variant, with LBreakout's bonuses if the set has any that it does not define. */
export function variantFor({ levels, variant }: Omit<LevelSet, 'warnings'>): Variant | undefined {
  const { powerUps } = rulesOf({ rules: 'arcade', ...(variant && { variant }) });
  const lacksSome = levels.some(({ bonuses }) =>
    bonuses?.some(({ capsule }) => !powerUps[capsule]),
  );
  return lacksSome ? withBonuses(variant) : variant;
}
