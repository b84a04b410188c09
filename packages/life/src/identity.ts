/** The game's name in saves and replays. */
export const id = 'life';

/** Raised when the same options and actions would give a different game. */
export const rulesVersion = 2;
