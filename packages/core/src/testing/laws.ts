// The laws of the contract, each checked at one moment of a game. A broken one throws.
import { deepFreeze } from '../copy';
import type { Engine, Tagged } from '../engine';
import { GameError } from '../errors';
import { findDifference, isRecord } from '../json';
import { ticks } from '../ticks';

export type Subject<State, Action> = Engine<never, State, Action, unknown, unknown>;

/** A broken law, as opposed to an exception of the engine's own. */
export class Breach extends Error {}

const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

export function expectEqual(a: unknown, b: unknown, fault: string): void {
  const path = findDifference(a, b);
  if (path !== undefined) throw new Breach(path ? `${fault} (at ${path})` : fault);
}

const FUNCTIONS =
  'initialize transition step actions status result view toText serialize deserialize';
const STATUSES = ['playing', 'won', 'lost', 'ended'];

export function checkMembers(engine: Readonly<Record<string, unknown>>): void {
  const missing = FUNCTIONS.split(' ').filter((name) => typeof engine[name] !== 'function');
  if (!Number.isSafeInteger(engine.rulesVersion)) missing.unshift('rulesVersion');
  if (typeof engine.id !== 'string') missing.unshift('id');
  if (missing.length > 0) throw new Breach(`it lacks ${missing.join(', ')}`);
}

/** Checks that each listed move is some seat's, and gives the view of each seat and of a watcher. */
export function checkSeats<S, A extends Tagged>(engine: Subject<S, A>, state: S): unknown[] {
  const count = engine.seatCount?.(state) ?? 1;
  if (!(Number.isInteger(count) && count >= 1)) throw new Breach(`it has ${count} seats`);
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const moves = count > 1 ? engine.actions(state).filter(({ type }) => type !== 'tick') : [];
  const stray = moves.find((move) => !seats.includes(engine.seatOf?.(state, move) ?? -1));
  if (stray) throw new Breach(`seatOf names none of its seats for ${JSON.stringify(stray)}`);
  return [...seats, null].map((seat) => engine.viewFor?.(state, seat));
}

/** All that can be seen of a state, copied so that later mutation shows. */
export function observe<S, A>(engine: Subject<S, A>, state: S): unknown {
  const status = engine.status(state);
  const result: unknown = engine.result(state);
  if (!STATUSES.includes(status))
    throw new Breach(`its status is not one of ${STATUSES.join(', ')}`);
  if (!isRecord(result) || !Number.isFinite(result.score))
    throw new Breach('its result has no score');
  return throughJson({
    save: engine.serialize(state),
    view: engine.view(state),
    text: engine.toText(state),
    status,
    result,
    actions: engine.actions(state),
  });
}

/** Plays `action`, checking that it is pure, repeatable and the same by `step` and `transition`. */
export function checkMove<S, A>(engine: Subject<S, A>, state: S, action: A): S {
  const before = observe(engine, state);
  const next = engine.transition(state, action);
  expectEqual(observe(engine, state), before, 'it mutates the state that it is given');

  const after = observe(engine, next.state);
  const again = engine.transition(state, action);
  const chance = 'it is not deterministic: the same state and action gave different';
  expectEqual(observe(engine, again.state), after, `${chance} states`);
  expectEqual(again.events, next.events, `${chance} events`);
  expectEqual(observe(engine, engine.step(state, action)), after, 'step and transition disagree');
  expectEqual(throughJson(next.events), next.events, 'its events are not JSON');
  if (next.state === state && next.events.length > 0) {
    throw new Breach('a refused move emits events');
  }
  return deepFreeze(next.state);
}

/** Saves and loads `state`, and gives the loaded one. */
export function checkSave<S, A>(engine: Subject<S, A>, state: S, plainState: boolean): S {
  const save = engine.serialize(state);
  expectEqual(throughJson(save), save, 'its save is not JSON');
  expectEqual(throughJson(engine.view(state)), engine.view(state), 'its view is not JSON');

  const loaded = engine.deserialize(deepFreeze(throughJson(save)));
  const lossy = 'saving and loading loses part of the state';
  if (plainState) {
    expectEqual(throughJson(state), state, 'its state is not plain data');
    expectEqual(loaded, state, lossy);
  }
  expectEqual(observe(engine, loaded), observe(engine, state), lossy);
  return deepFreeze(loaded);
}

export function checkMergedTicks<S, A extends Tagged>(
  engine: Subject<S, A>,
  state: S,
  count: number,
): void {
  let single = state;
  for (let i = 0; i < count; i++) single = engine.step(single, ticks(1));
  const merged = engine.step(state, ticks(count));
  const fault = `one tick of count ${count} differs from ${count} single ticks`;
  expectEqual(observe(engine, merged), observe(engine, single), fault);
}

export function checkFinished<S, A>(engine: Subject<S, A>, state: S, actions: Iterable<A>): void {
  if (engine.actions(state).length > 0) throw new Breach('a finished game still lists actions');
  for (const action of actions) {
    const next = engine.transition(state, action);
    if (next.state !== state || next.events.length > 0) {
      throw new Breach(`a finished game does not stay put after ${JSON.stringify(action)}`);
    }
  }
}

export function checkMisuse<S, A>(engine: Subject<S, A>, state: S): void {
  expectGameError('an unknown action', () => engine.step(state, { type: 'no such action' } as A));
  for (const save of [null, {}, 'text']) {
    expectGameError(`loading ${JSON.stringify(save)}`, () => engine.deserialize(save));
  }
}

function expectGameError(misuse: string, attempt: () => unknown): void {
  try {
    attempt();
  } catch (error) {
    if (error instanceof GameError) return;
  }
  throw new Breach(`${misuse} does not throw a GameError`);
}
