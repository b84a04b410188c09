// Life's engine with ticks that cost nothing until their cells are read. A session of it can run ahead
// of the work, which is done in slices or in a worker, and its past holds no generations in memory.
import * as life from '@recreo/life';
import type { Action, State, View } from '@recreo/life';
import { createTimeline, type Timeline } from './timeline';

const timelines = new WeakMap<State, Timeline>();

/** The views that have been worked out elsewhere. */
export const knownViews = new WeakMap<State, View>();

/** The timeline that a state is on: its own, unless it came of deferred ticks. */
export function timelineOf(state: State): Timeline {
  if (!timelines.has(state)) timelines.set(state, createTimeline(state));
  return timelines.get(state)!;
}

/** The same state with its ticks run, here and now. */
export function settle(state: State): State {
  const timeline = timelines.get(state);
  if (!timeline || timeline.start === state) return state;
  for (;;) {
    const reached = timeline.approach(state.generation);
    if (reached.generation === state.generation) return reached;
  }
}

/** A true state, which any of Life's functions can read: reading its cells settles it. */
function defer(state: State, count: number): State {
  const timeline = timelineOf(state);
  const later = { generation: state.generation + BigInt(count) } as State;
  for (const key of Object.keys(timeline.start) as (keyof State)[]) {
    if (key in later) continue;
    Object.defineProperty(later, key, { enumerable: true, get: () => settle(later)[key] });
  }
  timelines.set(later, timeline);
  return later;
}

function transition(state: State, action: Action): ReturnType<typeof life.transition> {
  const count = isTick(action) ? (action.count ?? 1) : 0;
  if (typeof count === 'number' && Number.isSafeInteger(count) && count > 0) {
    const later = defer(state, count);
    return { state: later, events: [{ type: 'ticked', generation: String(later.generation) }] };
  }
  const next = life.transition(settle(state), action);
  return next.events.length === 0 ? { state, events: [] } : next;
}

/** Anything else that is not an action is left for the engine to refuse. */
const isTick = (action: Action | null): action is Action & { type: 'tick' } =>
  action?.type === 'tick';

const view = (state: State): View => knownViews.get(state) ?? life.view(settle(state));

export const engine: typeof life.engine = {
  ...life.engine,
  transition,
  step: (state, action) => transition(state, action).state,
  view,
  // The controller asks for the result of every frame of a replay, but not for its score.
  result: (state) => ({
    get score() {
      return Number(view(state).population);
    },
  }),
};
