import { createRandom, type Player, type Tagged } from '@recreo/core';

/** The player that every game has. */
export const randomPlayer: Player<unknown, Tagged> = ({ seed }) => {
  const random = createRandom(seed);
  return (_view, actions) => random.pick(actions);
};
