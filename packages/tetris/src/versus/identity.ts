/** A match's name in saves and replays. */
export const id = 'tetris-versus';

/** A match is made of two games, so its rules change with theirs. */
export { rulesVersion } from '../identity';
