import { inspect } from 'node:util';
import { createSession, dispatch, GameError, toReplay } from '@recreo/core';
import type { AnyEngine, Tagged, Tick } from '@recreo/core';
import type { AnyPlayer } from './games';
import type { Journal } from './journal';
import type { Fault, Outcome } from './records';
import { gameOptions, playerSeed, type Settings } from './settings';

/** A bot may try refused moves, but after this many answers in a row it is going nowhere. */
const MAX_IDLE_ANSWERS = 1000;
const MAX_MESSAGE_LENGTH = 300;

/** One game of a run. */
export interface Deal {
  readonly engine: AnyEngine;
  readonly settings: Settings;
  readonly number: number;
}

class PlayerError extends Error {
  constructor(
    readonly kind: Fault['kind'],
    message: string,
  ) {
    super(message);
  }
}

/** The error for an answer that is not an action. */
export const nonsense = (message: string): Error => new PlayerError('invalid-action', message);

/** Plays to the end of the game, the cap on its moves, or the player's first fault. */
export function playGame(deal: Deal, player: AnyPlayer, journal: Journal): Outcome {
  const { engine, settings, number } = deal;
  let state = engine.initialize(gameOptions(settings, number));
  let moves = 0;
  const isOver = () => moves >= settings.maxMoves || engine.status(state) !== 'playing';
  const outcome = () => ({ status: engine.status(state), ...engine.result(state), moves });

  try {
    const choose = ask(() => player({ seed: playerSeed(settings, number) }));
    for (let idle = 0; !isOver(); idle++) {
      if (idle === MAX_IDLE_ANSWERS) {
        throw new PlayerError('stalled', `${MAX_IDLE_ANSWERS} answers in a row changed nothing.`);
      }
      const [view, actions] = [engine.view(state), engine.actions(state)];
      const answer = ask(() => choose(view, actions));
      for (const wanted of isList(answer) ? answer : [answer]) {
        const action = within(settings.maxMoves - moves, wanted);
        const next = attempt(engine, state, action);
        if (next === state) continue;
        journal.record(action);
        [state, moves, idle] = [next, moves + movesIn(action), -1];
        if (isOver()) break;
      }
    }
    return outcome();
  } catch (error) {
    if (!(error instanceof PlayerError)) throw error;
    const { failure } = failedGame(deal, journal.read().actions, error);
    return { ...outcome(), failure };
  }
}

/** The outcome of a game whose player failed after `actions`. */
export function failedGame(
  { engine, settings, number }: Deal,
  actions: readonly Tagged[],
  { kind, message }: Fault,
): Outcome & Required<Pick<Outcome, 'failure'>> {
  const start = createSession(engine, gameOptions(settings, number));
  const session = actions.reduce((now, action) => dispatch(now, action), start);
  const replay = toReplay(session);
  const failure = { kind, message: message.slice(0, MAX_MESSAGE_LENGTH), replay };
  return { status: replay.status, ...replay.result, moves: session.move, failure };
}

/** What was thrown, which need not be an `Error`, in words. */
export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : inspect(thrown);
}

function ask<T>(question: () => T): T {
  try {
    return question();
  } catch (error) {
    throw error instanceof PlayerError ? error : new PlayerError('threw', describeThrown(error));
  }
}

function attempt(engine: AnyEngine, state: unknown, action: Tagged): unknown {
  try {
    return engine.step(state, action);
  } catch (error) {
    throw error instanceof GameError ? nonsense(error.message) : error;
  }
}

/** `action`, or as much of a run of ticks as there are moves left for. */
function within(left: number, action: Tagged): Tagged {
  const shortened: Tick = { type: 'tick', count: left };
  return movesIn(action) > left ? shortened : action;
}

/** The engine has yet to check the action, so this must take anything. */
function movesIn(action: unknown): number {
  const { type, count } = (action ?? {}) as Partial<Tick>;
  return type === 'tick' && Number.isInteger(count) ? count! : 1;
}

const isList = (answer: unknown): answer is readonly Tagged[] => Array.isArray(answer);
