import { GameError, type Player, type Seed } from '@recreo/core';
import { step, view, type Action, type AnyMove, type View } from '@recreo/tetris';
import { createPlayer, player, sample } from '@recreo/tetris/solver';
import { forSide, type engine, type Side } from '@recreo/tetris/versus';
import { paced } from '../tetris/bot';
import type { Bot } from '../types';
import { actionsOfTurn, type Planner } from './plans';

/** From strength 1 to 10: a stronger bot moves faster too. */
const TICKS_A_MOVE = [20, 17, 14, 12, 10, 8, 6, 4, 3, 2];

/** A piece that has not locked after so many turns is planned again. */
const MAX_TURNS = 100;

/** Plays each piece through on a copy of the game, at the pace that the match will see. */
export function createPlanner(strength: number, seed: Seed): Planner {
  const choose = attacker(strength)({ seed });
  const pace = TICKS_A_MOVE[strength - 1]!;
  return ({ seen, lead }) => {
    const first = step(sample(seen, seed), {
      type: 'tick',
      count: Math.max(lead, pace, seen.delay ?? 0),
    });
    const turns: AnyMove[][] = [];
    let state = first;
    while (state.active && state.board === first.board && turns.length < MAX_TURNS) {
      const moves = [choose({ ...view(state), incoming: seen.incoming }, [])].flat() as AnyMove[];
      turns.push(moves);
      state = actionsOfTurn(moves, pace).reduce(step, state);
      // With no preview, the piece that a first hold brings is not known until it comes.
      if (seen.preview.length === 0 && first.held === null && state.held !== null) break;
    }
    return { turns, pace, start: first.ticks, board: state.board };
  };
}

/** The attacking bot knows only the usual field and pieces. Otherwise the one for score stands in. */
function attacker(strength: number): Player<View, Action> {
  const attack = createPlayer({ style: 'attack', strength });
  return (options) => {
    const choose = attack(options);
    const standIn = player(options);
    return (seen, actions) => {
      try {
        return choose(seen, actions);
      } catch (error) {
        if (error instanceof GameError && error.code === 'unsupported')
          return standIn(seen, actions);
        throw error;
      }
    };
  };
}

function onSide(side: Side, strength: number): Bot<typeof engine> {
  return forSide(
    paced(attacker(strength), () => TICKS_A_MOVE[strength - 1]!),
    side,
  );
}

/** Two bots against each other, both weak enough to answer within a frame. */
export const bothSides: Bot<typeof engine> = (options) => {
  const sides = [onSide(0, 7)(options), onSide(1, 6)(options)];
  return (seen, actions) => sides.flatMap((choose) => choose(seen, actions));
};
