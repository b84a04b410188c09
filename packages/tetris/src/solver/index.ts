/**
 * Search for Tetris: where a piece can go, and players that choose among those places.
 *
 * @module @recreo/tetris/solver
 */
export { perft } from './perft';
export { placements, type LivePlacement, type Placement } from './placements';
export type { Features } from './research/features';
export { playResearchGame, type ResearchOptions, type ResearchResult } from './research/game';
export { WEIGHTS, type Weights } from './research/weights';
export { player } from './bot/player';
export { createPlayer, type PlayerOptions } from './create-player';
export { sample } from './sample';
