import { GameError, type Player } from '@recreo/core';
import type { Action, View } from '@recreo/tetris';
import { createPlayer, player } from '@recreo/tetris/solver';
import { forSide, type engine, type Side } from '@recreo/tetris/versus';
import { paced } from '../tetris/bot';
import type { Bot } from '../types';

/** From strength 1 to 10. */
const TICKS_A_MOVE = [20, 17, 14, 12, 10, 8, 6, 4, 3, 2];

/** The bot on one side of a match. A stronger one moves faster too. */
export function opponent(side: Side, strength: number): Bot<typeof engine> {
  return forSide(
    paced(attacker(strength), () => TICKS_A_MOVE[strength - 1]!),
    side,
  );
}

/** The attacking bot knows only the usual field. On another, the one that plays for score stands in. */
function attacker(strength: number): Player<View, Action> {
  const attack = createPlayer({ style: 'attack', strength });
  return (options) => {
    const choose = attack(options);
    const standIn = player(options);
    return (view, actions) => {
      try {
        return choose(view, actions);
      } catch (error) {
        if (error instanceof GameError && error.code === 'unsupported')
          return standIn(view, actions);
        throw error;
      }
    };
  };
}

/** Two bots against each other. */
export const bothSides: Bot<typeof engine> = (options) => {
  const sides = [opponent(0, 7)(options), opponent(1, 6)(options)];
  return (view, actions) => sides.flatMap((choose) => choose(view, actions));
};
