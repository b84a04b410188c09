/** What `Simulator.play` returns when every move sticks out of the top. */
export const NO_MOVE = -1;

/** A board of the research game with a player on it. */
export interface Simulator {
  /** Empties the board. The weights are in the order of `FEATURE_NAMES`. */
  start(height: number, weights: readonly number[]): void;
  /** Plays the best move of a piece. Returns the rows cleared, or `NO_MOVE`. */
  play(piece: number): number;
  /** A row's mask, counted from the floor. */
  row(y: number): number;
}
