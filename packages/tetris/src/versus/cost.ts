import { cost as gameCost } from '../cost';
import type { MatchAction, MatchState } from './types';

/** A match always builds its games' events, and copies more than they do. */
const OVERHEAD = 2;

/** A lock copies the list of waiting attacks, which grows for as long as a player stays idle. */
const ATTACKS_A_UNIT = 50;

/** The most work that an action can take, in units of about a microsecond. */
export function cost({ players: [first, second] }: MatchState, action: MatchAction): number {
  const waiting = first.incoming.length + second.incoming.length;
  return OVERHEAD * gameCost(first.game, action) + Math.floor(waiting / ATTACKS_A_UNIT);
}
