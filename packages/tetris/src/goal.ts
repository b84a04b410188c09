import type { RuleSet } from './rules';
import type { State } from './types';

/** How a game would stand if it stopped now: `lost`, unless it has reached its goal. */
export function outcome({ goal }: RuleSet, { lines, ticks }: State): 'won' | 'ended' | 'lost' {
  if (lines >= (goal?.lines ?? Infinity)) return 'won';
  return ticks === goal?.ticks ? 'ended' : 'lost';
}
