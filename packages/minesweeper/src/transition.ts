import type { Position, Transition } from '@recreo/core';
import { checkAction, checkBoolean, checkPosition, unknownAction } from '@recreo/core/authoring';
import { FLAG, HIDDEN, widthOf } from './board';
import { deal } from './deal';
import { withMark } from './draft';
import { canChord, hiddenAround, reveal } from './reveal';
import type { Action, GameEvent, State } from './types';

/** The next state, or the same one if the action does nothing there. */
export function step(state: State, action: Action): State {
  return play(state, action);
}

/** The next state, with the cells that were flagged, revealed or set off. */
export function transition(state: State, action: Action): Transition<State, GameEvent> {
  const events: GameEvent[] = [];
  return { state: play(state, action, events), events };
}

/** Whether `action` is the reveal that lays the mines. It throws if the action is malformed. */
export function isFirstReveal(state: State, action: Action): boolean {
  check(state, action);
  return !state.layout && action.type === 'reveal' && markAt(state, action) === HIDDEN;
}

function play(state: State, action: Action, events?: GameEvent[]): State {
  const { row, column } = check(state, action);
  if (state.status !== 'playing') return state;
  switch (action.type) {
    case 'reveal':
      if (markAt(state, action) !== HIDDEN) return state;
      return reveal(withMines(state, action), [{ row, column }], events);
    case 'chord':
      if (!canChord(state.board, action)) return state;
      return reveal(state, hiddenAround(state.board, action), events);
    case 'flag':
      return flag(state, action, action.on ?? markAt(state, action) === HIDDEN, events);
  }
}

const TYPES: readonly string[] = ['reveal', 'flag', 'chord'];

function check({ board }: State, action: Action): Action {
  checkAction(action);
  if (!TYPES.includes(action.type)) throw unknownAction(action as never, TYPES);
  checkPosition(action, board.length, widthOf(board), 'invalid-action');
  if (action.type === 'flag' && action.on !== undefined) {
    checkBoolean('on', action.on, 'invalid-action');
  }
  return action;
}

const markAt = ({ board }: State, { row, column }: Position): string => board[row]![column]!;

function withMines(state: State, start: Position): State {
  return state.layout ? state : { ...state, layout: deal(state, start), random: null };
}

function flag(state: State, position: Position, on: boolean, events?: GameEvent[]): State {
  if (markAt(state, position) !== (on ? HIDDEN : FLAG)) return state;
  const { row, column } = position;
  events?.push({ type: 'flagged', row, column, on });
  const board = withMark(state.board, row, column, on ? FLAG : HIDDEN);
  return { ...state, board, flags: state.flags + (on ? 1 : -1) };
}
