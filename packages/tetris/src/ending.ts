// When a game is over, and how it then stands.
import type { Draft, Events } from './draft';
import type { RuleSet, State } from './types';

/** A game with no piece in play is over, unless it waits for the next. */
export const isOver = ({ active, delay }: State<string>): boolean => active === null && !delay;

/** How a game would stand if it stopped now: `lost`, unless it has reached its goal. */
export function outcome({ goal }: RuleSet, game: State<string>): 'won' | 'ended' | 'lost' {
  if (goal === null) return 'lost';
  const reaches = (count = 0, target = Infinity) => count >= target;
  const hasWon =
    reaches(game.lines, goal.lines) ||
    reaches(game.pieces, goal.pieces) ||
    reaches(game.perfectClears, goal.perfectClears);
  if (hasWon) return 'won';
  return game.ticks === goal.ticks ? 'ended' : 'lost';
}

export function endGame(rules: RuleSet, game: Draft, events: Events): void {
  game.active = null;
  if (game.delay) game.delay = 0;
  events?.push({ type: 'gameOver', status: outcome(rules, game) });
}
