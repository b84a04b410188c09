// One game in a room. Its past is settled, and never changes. The moves since then are kept in the
// order of their ticks, so a late one takes its place and the few after it are played again.
import { createHash } from 'node:crypto';
import { GameError, type AnyEngine, type Replay, type Tagged } from '@recreo/core';
import { copyJson, pushMerged, ticks, type Writable } from '@recreo/core/authoring';
import { SLOWEST_REPORT_MS, type Fault } from '../protocol';
import type { Limits } from './limits';

/** What a game is played by. */
export interface Rules {
  readonly engine: AnyEngine;
  readonly limits: Limits;
}

export interface Move {
  readonly seat: number;
  /** Its place among the moves of its seat. */
  readonly number: number;
  readonly tick: number;
  readonly action: Tagged;
  /** The action as JSON. */
  readonly text: string;
}

/** The actions played, in runs and the last run first, so that adding one copies nothing. */
export interface Log {
  /** Their JSON, with commas between: text is a third the size, and no work to collect or write. */
  readonly text: string;
  readonly earlier: Log | undefined;
}

export interface Round {
  readonly number: number;
  readonly options: unknown;
  /** The settled game, and the room's tick at that moment. */
  readonly state: unknown;
  readonly tick: number;
  readonly log: Log | undefined;
  /** The ticks that were played after the last action of the log. */
  readonly idle: number;
  /** The work of all that was played. */
  readonly spent: number;
  readonly recent: readonly Move[];
}

/** A round further on, and what happened on the way. */
export interface Progress {
  /** A copy, which is written to on the way. */
  readonly round: Writable<Round>;
  /** The JSON of the actions that its log is yet to have. */
  readonly played: string[];
  readonly events: unknown[];
  readonly refusals: { readonly seat: number; readonly fault: Fault }[];
}

/** Deals a game. Its seed comes from `secret` by a hash, so one round's tells nothing of the next. */
export function startRound(rules: Rules, given: object, secret: string, number: number): Round {
  if ((given as { seed?: unknown }).seed !== undefined) return deal(rules, given, number);
  const seed = createHash('sha256').update(`${secret} ${number}`).digest('hex').slice(0, 32);
  try {
    return deal(rules, { ...given, seed }, number);
  } catch (error) {
    if (!(error instanceof GameError && /\bseed\b/.test(error.message))) throw error;
    // A game without chance may take none.
    return deal(rules, given, number);
  }
}

function deal({ engine, limits }: Rules, given: object, number: number): Round {
  // Others learn of a move that is a whole window late with their next report.
  const latency = (limits.windowSeconds + SLOWEST_REPORT_MS / 1000) * (engine.ticksPerSecond ?? 0);
  const options = engine.withLatency?.(given, Math.ceil(latency)) ?? given;
  const spent = engine.initialCost?.(options) ?? 0;
  if (!(spent <= limits.actionWork)) throw tooMuchWork('Starting this game', limits);
  const state = engine.initialize(copyJson(options));
  if (JSON.stringify(engine.view(state)).length > limits.viewBytes) {
    throw new GameError('too-large', `A game's view may have ${limits.viewBytes} bytes here.`);
  }
  return { number, options, state, tick: 0, log: undefined, idle: 0, spent, recent: [] };
}

const tooMuchWork = (subject: string, { actionWork }: Limits) =>
  new GameError('over-budget', `${subject} takes more than ${actionWork} units of work.`);

/** Plays the recent moves up to those of tick `until`, and the ticks between them. */
export function playTo(rules: Rules, round: Round, until: number): Progress {
  const due = round.recent.filter(({ tick }) => tick <= until);
  const progress = startFrom(round);
  progress.round.recent = round.recent.slice(due.length);
  for (const move of due) {
    passTo(rules, progress, move.tick);
    try {
      playMove(rules, progress, move);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      const { code, message } = error;
      progress.refusals.push({ seat: move.seat, fault: { code, message } });
    }
  }
  passTo(rules, progress, until);
  return progress;
}

/** Plays an action that the server makes for a seat, whatever it costs. */
export function playForSeat({ engine }: Rules, round: Round, action: Tagged): Progress {
  const progress = startFrom(round);
  const { state, events } = engine.transition(round.state, action);
  progress.round.state = state;
  progress.events.push(...events);
  record(progress, JSON.stringify(action));
  return progress;
}

const startFrom = (round: Round): Progress => ({
  round: copyRound(round),
  played: [],
  events: [],
  refusals: [],
});

function passTo(rules: Rules, progress: Progress, tick: number): void {
  const { round } = progress;
  const count = tick - round.tick;
  if (count <= 0) return;
  const action = ticks(count);
  round.tick = tick;
  if (apply(rules, progress, action, rules.engine.cost?.(round.state, action) ?? count))
    round.idle += count;
}

function playMove(rules: Rules, progress: Progress, { seat, action, text }: Move): void {
  const { engine, limits } = rules;
  const { round } = progress;
  if (engine.status(round.state) !== 'playing') return;
  if (action.type === 'tick') throw new GameError('invalid-action', 'The server keeps the time.');
  if ((engine.seatOf?.(round.state, action) ?? 0) !== seat) {
    throw new GameError('invalid-action', `This is not a move of seat ${seat}.`);
  }
  const cost = engine.cost?.(round.state, action) ?? 1;
  if (!(cost <= limits.actionWork)) throw tooMuchWork('This move', limits);
  if (apply(rules, progress, action, cost)) record(progress, text);
}

/** Whether the action changed the game. One that would pass the limit of work uses that up instead. */
function apply({ engine, limits }: Rules, progress: Progress, action: Tagged, cost: number) {
  const { round } = progress;
  const spent = round.spent + Math.max(1, cost);
  if (!(spent < limits.gameWork)) {
    round.spent = limits.gameWork;
    return false;
  }
  const { state, events } = engine.transition(round.state, action);
  if (state === round.state) return false;
  for (const event of events) progress.events.push(event);
  round.state = state;
  round.spent = spent;
  return true;
}

/** Notes an action, after the idle ticks before it. */
function record({ round, played }: Progress, text: string): void {
  if (round.idle > 0) played.push(JSON.stringify(ticks(round.idle)));
  played.push(text);
  round.idle = 0;
}

export function copyRound(round: Round): Writable<Round> {
  const { number, options, state, tick, log, idle, spent, recent } = round;
  return { number, options, state, tick, log, idle, spent, recent };
}

export const logWith = (log: Log | undefined, played: readonly string[]): Log | undefined =>
  played.length > 0 ? { text: played.join(), earlier: log } : log;

export const hasBegun = ({ log, idle }: Round): boolean => log !== undefined || idle > 0;

/** The actions of a log as a JSON list, after those of an `earlier` one that it continues. */
export function formatLog(log: Log | undefined, earlier?: Log): string {
  const runs: string[] = [];
  for (let at = log; at && at !== earlier; at = at.earlier) runs.push(at.text);
  return `[${runs.reverse().join()}]`;
}

/** The settled game as an ordinary replay. */
export function replayOfRound(engine: AnyEngine, { options, state, log, idle }: Round): Replay {
  const actions = JSON.parse(formatLog(log)) as Tagged[];
  if (idle > 0) pushMerged(actions, ticks(idle));
  return {
    format: 'recreo-replay',
    version: 1,
    game: engine.id,
    rulesVersion: engine.rulesVersion,
    options,
    actions,
    status: engine.status(state),
    result: engine.result(state),
  };
}
