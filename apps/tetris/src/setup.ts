// The kinds of game that the page offers, and the options that each stands for.
import type { Seed } from '@recreo/core';
import { VARIANTS, type Options } from '@recreo/tetris';
import { perfectClearPuzzle } from '@recreo/tetris/solver';
import { common } from '@recreo/ui';
import { MODES, preferences, PUZZLE_PIECES, type Preferences } from './preferences';
import { t } from './words';

/** All that the page varies of a game, and so all that a link must carry. */
export interface Setup extends Pick<
  Preferences,
  'rules' | 'level' | 'mode' | 'modern' | 'pentominoes' | 'strength' | 'pieces'
> {
  readonly seed: Seed;
  /** Options from a link or a file that no choice of the page gives. They replace its variant. */
  readonly custom?: Omit<Options, 'seed' | 'rules' | 'level'> | undefined;
}

const GOALS = { endless: {}, sprint: VARIANTS.sprint, ultra: VARIANTS.ultra, versus: {} };

const SWITCHES = [false, true].flatMap((pentominoes) =>
  [false, true].map((modern) => ({ modern, pentominoes })),
);

/** Only an endless game has a choice of rules and of level, and the classic rules have no SRS+. */
export function optionsOf(setup: Setup): Options {
  const { seed, rules, level, mode, modern, pentominoes, pieces, custom } = setup;
  if (mode === 'puzzle') return perfectClearPuzzle({ seed, pieces });
  const endless = mode === 'endless';
  const variant = {
    ...GOALS[mode],
    ...(modern && !(endless && rules === 'classic') && VARIANTS.modern),
    ...(pentominoes && VARIANTS.pentominoes),
  };
  return {
    seed,
    ...(mode !== 'versus' && (endless ? { rules, level } : { rules: 'guideline', level: 1 })),
    ...(custom ?? (Object.keys(variant).length > 0 && { variant })),
  };
}

/** The setup that gives these options. `strength` is not one of them. */
export function setupOf(options: Options, isMatch: boolean, strength: number): Setup {
  const { seed, rules = isMatch ? 'guideline' : 'classic', level = 1, ...custom } = options;
  // A puzzle has a piece to spare. Dealing one takes a search, so other games are not compared.
  const needed = (options.queue?.length ?? 0) - 1;
  const mayBePuzzle = needed >= PUZZLE_PIECES.min && needed <= PUZZLE_PIECES.max;
  const pieces = mayBePuzzle ? needed : preferences().pieces;
  const offered = MODES.filter((mode) => (mode === 'versus') === isMatch).flatMap((mode) => {
    const choices = mode === 'puzzle' ? SWITCHES.slice(0, Number(mayBePuzzle)) : SWITCHES;
    return choices.map((switches) => ({ seed, rules, level, strength, pieces, mode, ...switches }));
  });
  const text = (given: Options) => {
    const { variant = {}, ...rest } = { rules: 'guideline', level: 1, ...given };
    return JSON.stringify([rest, variant].map((fields) => Object.entries(fields).sort()));
  };
  const wanted = text({ ...options, rules });
  return offered.find((setup) => text(optionsOf(setup)) === wanted) ?? { ...offered[0]!, custom };
}

/** The table of records that a setup competes in, if any. */
export function categoryOf({
  rules,
  mode,
  modern,
  pentominoes,
  custom,
}: Setup): string | undefined {
  if (custom || mode === 'versus' || mode === 'puzzle') return undefined;
  return [mode === 'endless' ? rules : mode, modern && 'srs+', pentominoes && 'pentominoes']
    .filter(Boolean)
    .join(' ');
}

/** A kind of game in words. */
export function nameOf(setup: Setup): string {
  const { mode, rules, modern, pentominoes, strength, pieces, custom } = setup;
  return [
    mode === 'endless' ? t().rulesName[rules] : t().modes[mode],
    mode === 'versus' && `${t().strength} ${strength}`,
    mode === 'puzzle' && `${t().puzzle.pieces} ${pieces}`,
    modern && 'SRS+',
    pentominoes && t().pentominoes,
    custom && common().custom,
  ]
    .filter(Boolean)
    .join(' · ');
}
