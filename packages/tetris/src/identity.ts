/** The game's name in saves and replays. */
export const id = 'tetris';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 2;

/** How many `tick` actions make a second. */
export const ticksPerSecond = 60;
