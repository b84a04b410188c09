import type { Player } from '@recreo/core';
import type { Action, View } from '@recreo/tetris';
import { player } from '@recreo/tetris/solver';

/** A bot that is asked on every tick, and moves on every few. Gravity does not wait for it. */
export function paced(bot: Player<View, Action>, ticksAMove: (view: View) => number) {
  return ((options) => {
    const choose = bot(options);
    let waited = 0;
    return (view, actions) => {
      if (++waited < ticksAMove(view)) return [];
      waited = 0;
      return choose(view, actions);
    };
  }) satisfies Player<View, Action>;
}

/** Slow enough to follow by eye at first, and quicker as gravity leaves less time. */
export const bot = paced(player, ({ level }) => Math.max(2, 6 - Math.floor(level / 3)));
