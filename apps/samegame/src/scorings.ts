import type { SessionOf } from '@recreo/core';
import {
  formulaOf,
  rulesOf,
  VARIANTS,
  type engine,
  type Options,
  type Variant,
} from '@recreo/samegame';
import { common } from '@recreo/ui';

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

/** A game's size, and its scoring if that is not the classic one. */
export function modeOf({ options, state }: SessionOf<typeof engine>): string {
  const { board, variant } = state;
  const size =
    'difficulty' in options
      ? common()[options.difficulty]
      : `${board.length} × ${board[0]!.length}`;
  return variant ? `${size} · ${formulaOf(rulesOf(state))}` : size;
}
