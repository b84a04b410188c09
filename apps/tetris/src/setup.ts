// The kinds of game that the page offers, and the options that each stands for.
import type { Seed } from '@recreo/core';
import { VARIANTS, type Options, type Rules } from '@recreo/tetris';
import type { MatchOptions } from '@recreo/tetris/versus';
import { linkParameter } from '@recreo/ui';
import { MODES, preferences, type Preferences } from './preferences';

/** All that the page varies of a game, and so all that a link must carry. */
export type Setup = Pick<Preferences, 'rules' | 'level' | 'mode' | 'modern'> & {
  readonly seed: Seed;
};

const GOALS = { endless: {}, sprint: VARIANTS.sprint, ultra: VARIANTS.ultra, versus: {} };

/** Only an endless game has a choice of rules and of level, and the classic rules have no SRS+. */
export function optionsOf({ seed, rules, level, mode, modern }: Setup): Options & MatchOptions {
  const endless = mode === 'endless';
  const turns = modern && !(endless && rules === 'classic') ? VARIANTS.modern : {};
  const variant = { ...GOALS[mode], ...turns };
  return {
    seed,
    ...(mode !== 'versus' && (endless ? { rules, level } : { rules: 'guideline', level: 1 })),
    ...(Object.keys(variant).length > 0 && { variant }),
  };
}

/** The setup that gives these options, unless they come from a file that the page could not deal. */
export function setupOf(options: Options, isMatch: boolean): Setup | undefined {
  const { seed, rules = isMatch ? 'guideline' : 'classic', level = 1, variant, ...rest } = options;
  if (Object.keys(rest).length > 0) return undefined;
  const text = (value: object = {}) => JSON.stringify(Object.entries(value).sort());
  return MODES.filter((mode) => (mode === 'versus') === isMatch)
    .flatMap((mode) => [false, true].map((modern) => ({ seed, rules, level, mode, modern })))
    .find((setup) => {
      const dealt = { rules: 'guideline', level: 1, ...optionsOf(setup) };
      return (
        dealt.rules === rules && dealt.level === level && text(dealt.variant) === text(variant)
      );
    });
}

/** The table of records that a setup competes in. */
export function categoryOf({ rules, mode, modern }: Setup): string {
  return `${mode === 'endless' ? rules : mode}${modern ? ' srs+' : ''}`;
}

/** A link leaves out the mode and the turns where they are the usual ones. */
export function linkOf({ mode, modern, ...rest }: Setup) {
  return { ...rest, mode: mode === 'endless' ? undefined : mode, modern: modern || undefined };
}

/**
 * What the link asks for, if anything. One with a seed owes nothing to the preferences. Its values
 * are passed on unchecked: the engine says what is wrong with them.
 */
export function linkedSetup(fresh: Setup): Setup | undefined {
  const given = ['seed', 'rules', 'level', 'mode', 'modern'].map(linkParameter);
  if (given.every((value) => value === undefined)) return undefined;
  const [seed, rules, level, mode, modern] = given;
  const base = seed === undefined ? preferences() : { rules: 'classic', level: 1 };
  return {
    seed: seed ?? fresh.seed,
    rules: (rules ?? base.rules) as Rules,
    level: Number(level ?? base.level),
    mode: MODES.find((name) => name === mode) ?? 'endless',
    modern: modern === 'true',
  };
}
