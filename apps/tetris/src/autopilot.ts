import { randomSeed } from '@recreo/core';
import { actions, view, type Action, type State } from '@recreo/tetris';
import { player } from '@recreo/tetris/solver';

/** Gives the moves to play before each tick. */
export type Autopilot = (state: State) => readonly Action[];

/** Slow enough to follow by eye at first, and quicker as gravity leaves less time. */
const ticksAMove = (level: number) => Math.max(2, 6 - Math.floor(level / 3));

/** The bot at the keys: it sees what a player sees, and gravity does not wait for it. */
export function createAutopilot(): Autopilot {
  const choose = player({ seed: randomSeed() });
  let waited = 0;
  return (state) => {
    if (++waited < ticksAMove(state.level)) return [];
    waited = 0;
    return [choose(view(state), actions(state))].flat();
  };
}
