// What the element imports on first use. To import the solver itself so would bundle all of it.
export { hint, player, probabilities, safeCells } from '@recreo/minesweeper/solver';
