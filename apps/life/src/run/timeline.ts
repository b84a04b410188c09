import { createSession, dispatch, type Engine, type SessionOf, type Tick } from '@recreo/core';

/** A game whose state is only how many moves have been made. */
const counter: Engine<null, number, Tick, never, number> = {
  id: 'timeline',
  rulesVersion: 1,
  initialize: () => 0,
  transition: (moves, tick) => ({ state: counter.step(moves, tick), events: [] }),
  step: (moves, { count = 1 }) => moves + count,
  actions: () => [{ type: 'tick' }],
  status: () => 'playing',
  result: (score) => ({ score }),
  view: (moves) => moves,
  toText: String,
  serialize: (moves) => moves,
  deserialize: Number,
};

export type Timeline = SessionOf<typeof counter>;

/** What the replay bar scrubs through, while the replay's own session stays in the worker. */
export function createTimeline(moves: number): Timeline {
  return dispatch(createSession(counter, null), { type: 'tick', count: moves });
}
