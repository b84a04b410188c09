type Color = [red: number, green: number, blue: number];

const DEAD: Color = [0, 0, 0];
const ALIVE: Color = [255, 255, 255];

/** A dying cell fades from the first of these to the second, so its age shows without colour too. */
const DYING: readonly [Color, Color] = [
  [255, 170, 40],
  [110, 30, 130],
];

/** The colour of a cell under a rule of so many states. */
export function colorOf(state: number, states: number): Color {
  if (state < 2) return state === 0 ? DEAD : ALIVE;
  const age = (state - 2) / Math.max(1, states - 3);
  const [young, old] = DYING;
  return young.map((from, i) => Math.round(from + (old[i]! - from) * age)) as Color;
}

/** The nearest in a terminal's cube of 6 × 6 × 6 colours, which begins at number 16. */
export function terminalColorOf(state: number, states: number): number {
  const level = (channel: number) => Math.max(0, Math.round((channel - 55) / 40));
  return 16 + colorOf(state, states).reduce((number, channel) => 6 * number + level(channel), 0);
}
