import { checkInteger } from './authoring/checks';
import { copyJson, deepFreeze } from './copy';
import type { Engine, Tagged } from './engine';
import { actionsBetween, append, emptyLog, movesIn, truncate, type Log } from './log';

/** An event with its place among all those of its session, counted from 1. */
export interface NumberedEvent<Event> {
  readonly id: number;
  readonly event: Event;
}

/** A game with its past, as an immutable value. Each action is a move, and so is each tick. */
export interface Session<Options, State, Action, Event, View> {
  readonly engine: Engine<Options, State, Action, Event, View>;
  /** A frozen copy of those that the game was started with. */
  readonly options: Options;
  /** Only in a game from a replay of earlier rules: the version that it goes on under. */
  readonly rulesVersion?: number;
  /** Only in a game that was played with help, such as a hint or a bot's moves. */
  readonly assisted?: true;
  /** The game now. */
  readonly state: State;
  /** How many moves led to `state`. Undo is possible above 0. */
  readonly move: number;
  /** How many moves there are, undone ones included. Redo is possible while `move` is less. */
  readonly length: number;
  /** The latest events, oldest first: those of the last action that had any, and 256 before. */
  readonly events: readonly NumberedEvent<Event>[];
  /** @internal Read it with `playedActions`. */
  readonly log: Log<State, Action>;
}

/** The type of an engine's sessions: `SessionOf<typeof engine>`. */
export type SessionOf<E> =
  E extends Engine<infer O, infer S, infer A, infer V, infer W> ? Session<O, S, A, V, W> : never;

const KEPT_EVENTS = 256;

/** Starts a game. */
export function createSession<O, S, A extends Tagged, E, V>(
  engine: Engine<O, S, A, E, V>,
  options: NoInfer<O>,
): Session<O, S, A, E, V> {
  return sessionAt(engine, options, engine.initialize(copyJson(options)));
}

/** A session without moves, for a game that `options` have started at `state`. */
export function sessionAt<O, S, A, E, V>(
  engine: Engine<O, S, A, E, V>,
  options: O,
  state: S,
): Session<O, S, A, E, V> {
  const kept = deepFreeze(copyJson(options));
  return { engine, options: kept, state, move: 0, length: 0, events: [], log: emptyLog(state) };
}

/** Plays `action` and drops any undone moves. A refused move gives the same session. */
export function dispatch<O, S, A extends Tagged, E, V>(
  session: Session<O, S, A, E, V>,
  action: NoInfer<A>,
): Session<O, S, A, E, V> {
  const kept = copyJson(action);
  const { state, events } = session.engine.transition(session.state, kept);
  if (state === session.state) return session;
  const log = append(truncate(session.log, session.move), kept, state);
  const numbered = appendNumbered(session.events, events);
  return { ...session, state, move: log.length, length: log.length, events: numbered, log };
}

/** Takes back the last action, or the last run of ticks. It emits no event. */
export function undo<O, S, A extends Tagged, E, V>(
  session: Session<O, S, A, E, V>,
): Session<O, S, A, E, V> {
  const action = actionsBetween(session.log, 0, session.move).at(-1);
  return action ? jumpTo(session, session.move - movesIn(action)) : session;
}

/** Plays again what `undo` took back, and emits its events again. */
export function redo<O, S, A extends Tagged, E, V>(
  session: Session<O, S, A, E, V>,
): Session<O, S, A, E, V> {
  const [action] = actionsBetween(session.log, session.move, session.length);
  return action ? playTo(session, session.move + movesIn(action)) : session;
}

/** The session after `move` moves, from 0 to its `length`. It emits no event. */
export function jumpTo<O, S, A extends Tagged, E, V>(
  session: Session<O, S, A, E, V>,
  move: number,
): Session<O, S, A, E, V> {
  checkMove(move, 0, session.length);
  if (move === session.move) return session;
  const { last } = truncate(session.log, move);
  const state = last.actions.reduce((now, action) => session.engine.step(now, action), last.state);
  return { ...session, state, move };
}

/** Goes forward to `move` and emits the events on the way, as when watching a replay. */
export function playTo<O, S, A extends Tagged, E, V>(
  session: Session<O, S, A, E, V>,
  move: number,
): Session<O, S, A, E, V> {
  checkMove(move, session.move, session.length);
  let { state, events } = session;
  for (const action of actionsBetween(session.log, session.move, move)) {
    const next = session.engine.transition(state, action);
    state = next.state;
    events = appendNumbered(events, next.events);
  }
  return { ...session, state, move, events };
}

/** A copy of the actions that led to the session's state, with runs of ticks merged. */
export function playedActions<O, S, A extends Tagged, E, V>(session: Session<O, S, A, E, V>): A[] {
  return copyJson(actionsBetween(session.log, 0, session.move));
}

/** The recent events after the one numbered `id`, so that each is handled once. Start from 0. */
export function eventsSince<E>(
  session: { readonly events: readonly NumberedEvent<E>[] },
  id: number,
): readonly NumberedEvent<E>[] {
  return session.events.filter((numbered) => numbered.id > id);
}

/** The events that led from one session to a later one, such as the one that `dispatch` gave. */
export function eventsBetween<E>(
  earlier: { readonly events: readonly NumberedEvent<E>[] },
  later: { readonly events: readonly NumberedEvent<E>[] },
): E[] {
  return eventsSince(later, earlier.events.at(-1)?.id ?? 0).map(({ event }) => event);
}

function appendNumbered<E>(recent: readonly NumberedEvent<E>[], events: readonly E[]) {
  if (events.length === 0) return recent;
  const first = (recent.at(-1)?.id ?? 0) + 1;
  return recent.slice(-KEPT_EVENTS).concat(events.map((event, i) => ({ id: first + i, event })));
}

const checkMove = (move: number, min: number, max: number) =>
  checkInteger('move', move, min, max, 'invalid-argument');
