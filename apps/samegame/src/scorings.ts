import { rulesOf, VARIANTS, type Options, type Variant } from '@recreo/samegame';

/** The scorings that the page offers. A link or a file may bring any other. */
export const SCORINGS = { classic: undefined, ...VARIANTS };

const keyOf = (variant: Variant | undefined) => JSON.stringify(rulesOf({ variant }));

export function nameOf(variant: Variant | undefined): keyof typeof SCORINGS | undefined {
  const names = Object.keys(SCORINGS) as (keyof typeof SCORINGS)[];
  return names.find((name) => keyOf(SCORINGS[name]) === keyOf(variant));
}

/** A variant as links and the records name it: nothing for the classic scoring. */
export function formatScoring(variant: Variant | undefined): string | undefined {
  const name = nameOf(variant);
  return name === 'classic' ? undefined : (name ?? keyOf(variant));
}

/** The table of best scores that these options compete in. A board from a file has none. */
export function categoryOf(options: Options): string | undefined {
  if ('board' in options) return undefined;
  const { colors = 4, clearable = false, variant } = options;
  const size =
    'difficulty' in options ? options.difficulty : `${options.rows}x${options.columns}x${colors}`;
  return [size, clearable && 'clearable', formatScoring(variant)].filter(Boolean).join(' ');
}
