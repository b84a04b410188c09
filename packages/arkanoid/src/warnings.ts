import { countReachable, toGrid } from './grid';
import type { Level, Warning } from './types';

/** The indexes of the levels in which each kind of warning arose. */
export type Findings = Map<Warning['code'], Set<number>>;

const MESSAGES: Readonly<Record<Warning['code'], string>> = {
  'regenerating-bricks': 'Regenerating bricks play as silver ones',
  'explosive-bricks': 'Explosive bricks play as plain ones',
  'growing-bricks': 'Bricks that grow others play as plain ones',
  'other-bonuses': 'Bonuses with no capsule of ours are left out',
  'stray-bonuses': 'Bonuses on no breakable brick are left out',
  'long-rows': 'Cells past column 14 are left out',
  'sealed-bricks': 'Bricks sealed behind walls need not be broken',
  'nothing-to-break': 'Levels with nothing to break are passed over',
};

const LEVELS_NAMED = 8;

export function note(findings: Findings, code: Warning['code'], level: number): void {
  findings.set(code, (findings.get(code) ?? new Set<number>()).add(level));
}

/** One warning for each kind that a reader found, and for bricks that no ball can reach. */
export function listWarnings(levels: readonly Level[], findings: Findings): Warning[] {
  levels.forEach(({ bricks }, index) => {
    const reachable = countReachable(toGrid(bricks));
    const breakable = bricks.filter(({ hits }) => hits !== null).length;
    if (reachable < breakable) note(findings, 'sealed-bricks', index);
    if (reachable === 0) note(findings, 'nothing-to-break', index);
  });
  return Array.from(findings, ([code, found]) => {
    const indexes = [...found];
    return { code, message: `${MESSAGES[code]} (${nameLevels(indexes)}).`, levels: indexes };
  });
}

function nameLevels(indexes: readonly number[]): string {
  const named = indexes.slice(0, LEVELS_NAMED).map((index) => index + 1);
  const more = indexes.length > named.length ? ` and ${indexes.length - named.length} more` : '';
  return `${indexes.length === 1 ? 'level' : 'levels'} ${named.join(', ')}${more}`;
}
