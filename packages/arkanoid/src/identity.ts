/** The game's name in saves and replays. */
export const id = 'arkanoid';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 1;

/** How many `tick` actions make a second. */
export const ticksPerSecond = 60;
