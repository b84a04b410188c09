// All the generations that follow from one state. Only the latest two that were asked for are kept.
import {
  evolve,
  render,
  stateCount,
  view,
  type Picture,
  type State,
  type View,
} from '@recreo/life';
import type { Sight } from './camera';

export interface Timeline {
  readonly start: State;
  /** Works towards a generation for a slice of time, and gives the state that it has come to. */
  approach(generation: bigint): State;
}

/** What the screen asks of a timeline. */
export interface Request {
  readonly generation: bigint;
  readonly sight: Sight | undefined;
}

/** What the screen is told of the generation reached, which may fall short of the one asked for. */
export interface Report {
  readonly view: View;
  readonly states: number;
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
    // A pause turns down the answer that was on its way, and asks for the one before.
    if (latest.generation > to) latest = previous.generation > to ? start : previous;
    previous = latest;
    const pieces = leap?.to === to ? leap.pieces : evolve(latest, to - latest.generation);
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

export function reportOn(state: State, sight: Sight | undefined): Report {
  return { view: view(state), states: stateCount(state), picture: sight && render(state, sight) };
}
