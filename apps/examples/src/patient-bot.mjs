// A SameGame bot that saves the commonest colour for last, so that it gathers into one large block.
//
//   recreo simulate samegame --player ./patient-bot.mjs --player random --games 500
import { createRandom } from '@recreo/core';

/** @type {import('@recreo/core').Player<import('@recreo/samegame').View, import('@recreo/samegame').Action>} */
export default function patientBot({ seed }) {
  const random = createRandom(seed);
  let saved;
  return ({ board }, actions) => {
    saved ??= commonest(board.join(''));
    const others = actions.filter(({ row, column }) => board[row][column] !== saved);
    return random.pick(others.length > 0 ? others : actions);
  };
}

function commonest(tiles) {
  const count = (color) => tiles.split(color).length;
  return [...'ABCDEFGHI'].reduce((best, color) => (count(color) > count(best) ? color : best));
}
