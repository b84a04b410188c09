// The bot of bot.py as a module: recreo simulate samegame -p ./bot.mjs
export default function player() {
  return ({ board }, actions) => {
    const tiles = board.join('');
    const count = ({ row, column }) => tiles.split(board[row][column]).length;
    return actions.reduce((rarest, action) => (count(action) < count(rarest) ? action : rarest));
  };
}
