// A session's record: its actions, cut into segments that each start from a kept state. Keeping
// every state would fill memory at 60 Hz; keeping none would make each undo replay the whole game.
import type { Tagged } from './engine';
import { pushMerged, tickCount, ticks } from './ticks';

const SEGMENT_ACTIONS = 64;
const SEGMENT_MOVES = 1024;

/** A stretch of a game: the state after `start` moves, and the actions that followed. */
export interface Segment<State, Action> {
  readonly start: number;
  readonly state: State;
  readonly actions: readonly Action[];
}

/** Every move made, undone ones included. Only `last` is copied when one is added. */
export interface Log<State, Action> {
  readonly earlier: readonly Segment<State, Action>[];
  readonly last: Segment<State, Action>;
  readonly length: number;
}

/** An action is one move, but for a run of ticks, where each tick is one. */
export const movesIn = (action: Tagged): number => tickCount(action) || 1;

export function emptyLog<State, Action>(state: State): Log<State, Action> {
  return { earlier: [], last: { start: 0, state, actions: [] }, length: 0 };
}

/** Records `action`, which led to `state`. */
export function append<State, Action extends Tagged>(
  { earlier, last, length }: Log<State, Action>,
  action: Action,
  state: State,
): Log<State, Action> {
  const actions = [...last.actions];
  pushMerged(actions, action);
  const grown = { start: last.start, state: last.state, actions };
  const end = length + movesIn(action);
  const full = actions.length >= SEGMENT_ACTIONS || end - last.start >= SEGMENT_MOVES;
  return full
    ? { earlier: [...earlier, grown], last: { start: end, state, actions: [] }, length: end }
    : { earlier, last: grown, length: end };
}

/** The log of the first `length` moves. */
export function truncate<State, Action extends Tagged>(
  log: Log<State, Action>,
  length: number,
): Log<State, Action> {
  if (length === log.length) return log;
  const earlier = [...log.earlier, log.last].filter(({ start }) => start <= length);
  const { start, state } = earlier.pop()!;
  return { earlier, last: { start, state, actions: actionsBetween(log, start, length) }, length };
}

/** The actions that lead from move `from` to move `to`, with runs of ticks merged. */
export function actionsBetween<Action extends Tagged>(
  log: Log<unknown, Action>,
  from: number,
  to: number,
): Action[] {
  const found: Action[] = [];
  const segments = [...log.earlier, log.last];
  segments.forEach(({ start, actions }, i) => {
    if (start >= to || (segments[i + 1]?.start ?? Infinity) <= from) return;
    for (const action of actions) {
      const end = start + movesIn(action);
      const overlap = Math.min(end, to) - Math.max(start, from);
      if (overlap > 0) pushMerged(found, overlap === end - start ? action : ticks(overlap));
      start = end;
    }
  });
  return found;
}
