/**
 * Search for Tetris: where a piece can go and by which keys, perfect clears, and players.
 *
 * @module @recreo/tetris/solver
 */
export type { RecordedGame } from '../recorded-game';
export { playResearchGame, type ResearchOptions, type ResearchResult } from '../research/player';
export type { Features, Weights } from '../research/types';
export { WEIGHTS } from '../research/weights';
export { finesse } from './finesse';
export type { FinesseFault, FinesseOptions, FinesseReport } from './finesse/faults';
export type { Finesse, FinesseTarget, KeyPress } from './finesse/route';
export { Landings, type Landing } from './landings';
export type { ClearOptions, Shard } from './perfect-clear/options';
export { perfectClearPuzzle, type PerfectClearPuzzleOptions } from './perfect-clear/puzzle';
export {
  perfectClearRate,
  type PerfectClearRate,
  type PerfectClearRateOptions,
} from './perfect-clear/rate';
export {
  perfectClears,
  type ClearPlacement,
  type PerfectClear,
  type PerfectClearOptions,
} from './perfect-clear/solutions';
export { perft } from './perft';
export { placements, type LivePlacement, type Placement } from './placements';
export { createPlayer, player, type PlayerOptions, type TetrisPlayer } from './player';
export { sample } from './sample';
