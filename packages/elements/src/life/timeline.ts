// A tick of the element's engine only counts generations, so a session can run ahead of the work and
// its past holds no cells. A timeline does that work when it is asked: here, or in the worker.
import * as life from '@recreo/life';
import type { Action, Picture, State, View } from '@recreo/life';
import type { Viewport } from './camera';

/** All the generations that follow from one state. Only the latest two that were asked for are kept. */
export interface Timeline {
  readonly start: State;
  /** Works towards a generation for a slice of time, and gives the state that it has come to. */
  approach(generation: bigint): State;
}

/** What the screen asks of a timeline. */
export interface Request {
  readonly generation: bigint;
  readonly viewport: Viewport | undefined;
}

/** What the screen is told of the generation reached, which may fall short of the one asked for. */
export interface Report {
  readonly view: View;
  readonly states: number;
  readonly colors: readonly string[] | undefined;
  readonly picture: Picture | undefined;
}

/** An answer comes about this often, however far off the generation is. */
const SLICE_MS = 40;

/** `now` tells the time in milliseconds. */
export function createTimeline(start: State, now = () => performance.now()): Timeline {
  let latest = start;
  let previous = start;
  let leap: { readonly to: bigint; readonly pieces: Iterator<State, void> } | undefined;

  function approach(to: bigint): State {
    if (latest.generation === to) return latest;
    // Pausing discards the pending result, so the state before it is kept.
    if (latest.generation > to) latest = previous.generation > to ? start : previous;
    previous = latest;
    const pieces = leap?.to === to ? leap.pieces : life.evolve(latest, to - latest.generation);
    leap = undefined;
    for (const began = now(); latest.generation < to;) {
      latest = pieces.next().value as State;
      if (now() - began >= SLICE_MS) break;
    }
    if (latest.generation < to) leap = { to, pieces };
    return latest;
  }
  return { start, approach };
}

export function reportOn(state: State, viewport: Viewport | undefined): Report {
  const picture = viewport && life.render(state, viewport);
  return {
    view: life.view(state),
    states: life.stateCount(state),
    colors: life.stateColors(state),
    picture,
  };
}

const timelines = new WeakMap<State, Timeline>();

/** The views that reports have brought, which spare this thread from running their generations. */
export const knownViews = new WeakMap<State, View>();

/** The timeline that a state is on: its own, unless it came of a tick. */
export function timelineOf(state: State): Timeline {
  if (!timelines.has(state)) timelines.set(state, createTimeline(state));
  return timelines.get(state)!;
}

function stateOn(timeline: Timeline, generation: bigint): State {
  const state = life.deferState(generation, () => {
    let reached = timeline.approach(generation);
    while (reached.generation < generation) reached = timeline.approach(generation);
    return reached;
  });
  timelines.set(state, timeline);
  return state;
}

/** Anything but a tick with an ordinary count is left to Life's own engine, to play or to refuse. */
function transition(from: State, action: Action | null): ReturnType<typeof life.transition> {
  const count = action?.type === 'tick' ? (action.count ?? 1) : 0;
  if (typeof count !== 'number' || !Number.isSafeInteger(count) || count < 1) {
    return life.transition(from, action!);
  }
  const state = stateOn(timelineOf(from), from.generation + BigInt(count));
  return { state, events: [{ type: 'ticked', generation: String(state.generation) }] };
}

const view = (state: State): View => knownViews.get(state) ?? life.view(state);

/** Life's engine, with ticks that cost nothing until their cells are read. */
export const deferTicks = (engine: typeof life.engine): typeof life.engine => ({
  ...engine,
  transition,
  step: (state, action) => transition(state, action).state,
  view,
  // The controller asks for the result of every frame of a replay, but not for its score.
  result: (state) => ({
    get score() {
      return Number(view(state).population);
    },
  }),
});
