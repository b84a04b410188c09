/**
 * Many seeded games at once, in Node: run, compare, summarize, shard and merge.
 *
 * @module @recreo/simulate
 */
export { GameError } from '@recreo/core';
export type { GameDescription, GameOptions, Match } from './description';
export { SIMULATED_GAMES, type SimulatedGame } from './games';
export type { Bin } from './histogram';
export { merge, summarize } from './merge';
export type { OutputOptions } from './output';
export type { SimulateOptions } from './plan';
export type { Failure, Fault, GameRecord, Header, Outcome, Search } from './records';
export type { Settings, Source } from './settings';
export type { Input } from './shard-file';
export type { Range, Shard } from './shards';
export { simulate } from './simulate';
export { proportion, type Estimate } from './statistics';
export type { FailedGame, Figures, PlayerSummary, Summary } from './summary';
export { verifyWithEngine } from './worker-process';
export type { EngineVerdict } from './worker/tasks';
