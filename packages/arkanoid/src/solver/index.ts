/**
 * An autopilot for Arkanoid, and states for a search that knows only the view.
 *
 * @module @recreo/arkanoid/solver
 */
export {
  autopilot,
  createPlayer,
  player,
  type ArkanoidPlayer,
  type PlayerOptions,
} from './autopilot';
export { Playout } from './playout';
export { sample } from './sample';
