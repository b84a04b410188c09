/**
 * Search for Tetris: where a piece can go, and players that choose among those places.
 *
 * @module @recreo/tetris/solver
 */
export { playResearchGame, type ResearchOptions, type ResearchResult } from '../research/player';
export type { Features, Weights } from '../research/types';
export { WEIGHTS } from '../research/weights';
export { perft } from './perft';
export { placements, type LivePlacement, type Placement } from './placements';
export { createPlayer, player, type PlayerOptions, type TetrisPlayer } from './player';
export { sample } from './sample';
