/**
 * The contract that every Recreo game keeps, and what comes free with it: seeded random numbers,
 * sessions with undo, and replays that a server can verify.
 *
 * @module @recreo/core
 */
export type {
  AnyEngine,
  Engine,
  Json,
  Player,
  Position,
  Predictor,
  Result,
  Status,
  Tagged,
  Tick,
  Transition,
} from './engine';
export { GameError, type ErrorCode } from './errors';
export { createRandom, randomSeed, type Random, type RandomState, type Seed } from './random';
export { formatReplay, parseReplay, toReplay, type Replay } from './replay';
export {
  createSession,
  dispatch,
  eventsBetween,
  eventsSince,
  jumpTo,
  playedActions,
  playTo,
  redo,
  undo,
  type NumberedEvent,
  type Session,
  type SessionOf,
} from './session';
export { decodeText, type TextInput } from './text';
export {
  DEFAULT_BUDGET,
  fromReplay,
  verifyReplay,
  type ReplayFault,
  type Verdict,
  type VerifyOptions,
} from './verify';
