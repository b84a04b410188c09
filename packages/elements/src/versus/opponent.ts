import { createPlayer } from '@recreo/tetris/solver';
import { forSide, type engine, type Side } from '@recreo/tetris/versus';
import { paced } from '../tetris/bot';
import type { Bot } from '../types';

/** The bot on one side of a match. A stronger one moves faster too. */
export function opponent(side: Side, strength: number): Bot<typeof engine> {
  return forSide(
    paced(createPlayer(), () => 24 - 2 * strength),
    side,
  );
}

/** Two bots against each other. */
export const bothSides: Bot<typeof engine> = (options) => {
  const sides = [opponent(0, 10)(options), opponent(1, 9)(options)];
  return (view, actions) => sides.flatMap((choose) => choose(view, actions));
};
