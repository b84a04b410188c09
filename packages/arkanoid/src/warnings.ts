import { show } from '@recreo/core/authoring';
import { countReachable, toGrid } from './grid';
import type { GridSize, Level, Warning } from './types';

const MESSAGES = {
  'unknown-bricks': 'Letters that are no brick leave their cells empty',
  'unknown-keys': 'Keys that a level file does not have are ignored',
  'other-bonuses': 'Letters that are no bonus are left out',
  'long-rows': 'Cells past column 14 are left out',
  'sealed-bricks': 'Bricks sealed behind walls need not be broken',
  'nothing-to-break': 'Levels with nothing to break are passed over',
} satisfies Partial<Record<Warning['code'], string>>;

export type WarningCode = keyof typeof MESSAGES;

/** A message names so many levels, and so many letters or keys. */
const MOST_NAMED = 8;

/** What a reader could not keep, gathered into one warning for each kind. */
export class Findings {
  private readonly found = new Map<WarningCode, { levels: Set<number>; names: Set<string> }>();

  /** Notes a finding in the level of this index, or in the file as a whole, and what it is called. */
  note(code: WarningCode, level: number | undefined, name?: string): void {
    const finding = this.found.get(code) ?? { levels: new Set(), names: new Set() };
    this.found.set(code, finding);
    if (level !== undefined) finding.levels.add(level);
    if (name !== undefined && finding.names.size <= MOST_NAMED) finding.names.add(name);
  }

  noteUnreachable(levels: readonly Level<string>[], size: GridSize): void {
    levels.forEach(({ bricks }, index) => {
      const reachable = countReachable(toGrid(bricks, size), size);
      const breakable = bricks.filter(({ hits }) => hits !== null).length;
      if (reachable < breakable) this.note('sealed-bricks', index);
      if (reachable === 0) this.note('nothing-to-break', index);
    });
  }

  toWarnings(): Warning[] {
    return Array.from(this.found, ([code, found]) => {
      const levels = [...found.levels];
      return {
        code,
        message: `${MESSAGES[code]}${listNames([...found.names])}${listLevels(levels)}.`,
        levels,
      };
    });
  }
}

function listNames(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ' and more' : '';
  return names.length > 0 ? `: ${names.slice(0, MOST_NAMED).map(show).join(', ')}${more}` : '';
}

function listLevels(indexes: readonly number[]): string {
  if (indexes.length === 0) return '';
  const named = indexes.slice(0, MOST_NAMED).map((index) => index + 1);
  const more = indexes.length > named.length ? ` and ${indexes.length - named.length} more` : '';
  return ` (${indexes.length === 1 ? 'level' : 'levels'} ${named.join(', ')}${more})`;
}
