/** A match's name in saves and replays. */
export const id = 'tetris-versus';

/** Raised when the same options and actions would give a different match. */
export const rulesVersion = 1;
