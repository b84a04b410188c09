import type { Position, Tick, Transition } from '@recreo/core';
import {
  checkAction,
  checkBoolean,
  checkPosition,
  checkTickCount,
  unknownAction,
} from '@recreo/core/authoring';
import { FLAG, HIDDEN, isUnflagged, QUESTION, widthOf } from './board';
import { deal } from './deal';
import { withMark } from './draft';
import { neighbourhoodOf } from './neighbourhood';
import { chordTargets, reveal } from './reveal';
import { rulesOf } from './rules';
import type { Action, GameEvent, State } from './types';

/** The next state, or the same one if the action does nothing there. */
export function step(state: State, action: Action): State {
  return play(state, action);
}

/** The next state, with the cells that were marked, revealed or set off. */
export function transition(state: State, action: Action): Transition<State, GameEvent> {
  const events: GameEvent[] = [];
  return { state: play(state, action, events), events };
}

/** Whether `action` is the reveal that lays the mines. It throws if the action is malformed. */
export function isFirstReveal(state: State, action: Action): boolean {
  check(state, action);
  return !state.layout && action.type === 'reveal' && isUnflagged(markAt(state, action));
}

function play(state: State, action: Action, events?: GameEvent[]): State {
  check(state, action);
  if (state.status !== 'playing') return state;
  switch (action.type) {
    case 'reveal':
      if (!isUnflagged(markAt(state, action))) return state;
      return reveal(withMines(state, action), [{ row: action.row, column: action.column }], events);
    case 'chord': {
      const targets = chordTargets(
        state.board,
        neighbourhoodOf(state.board, state.variant),
        action,
      );
      return targets.length > 0 ? reveal(state, targets, events) : state;
    }
    case 'flag':
      return flag(state, action, action.on, events);
    case 'tick':
      return tick(state, action);
  }
}

const MOVE_TYPES: readonly string[] = ['reveal', 'flag', 'chord'];

function check(state: State, action: Action): void {
  checkAction(action);
  if (action.type === 'tick' && rulesOf(state).clock) return void checkTickCount(action);
  if (!MOVE_TYPES.includes(action.type)) {
    throw unknownAction(action as never, MOVE_TYPES.concat(rulesOf(state).clock ? 'tick' : []));
  }
  checkPosition(action, state.board.length, widthOf(state.board), 'invalid-action');
  if (action.type === 'flag' && action.on !== undefined) {
    checkBoolean('on', action.on, 'invalid-action');
  }
}

const markAt = ({ board }: State, { row, column }: Position): string => board[row]![column]!;

function withMines(state: State, start: Position): State {
  return state.layout ? state : { ...state, layout: deal(state, start), random: null };
}

function flag(state: State, cell: Position, on: boolean | undefined, events?: GameEvent[]): State {
  const before = markAt(state, cell);
  const after = on === undefined ? nextMark(state, before) : on ? FLAG : HIDDEN;
  if (after === before || (before !== FLAG && !isUnflagged(before))) return state;

  const { row, column } = cell;
  const planted = Number(after === FLAG) - Number(before === FLAG);
  if (planted !== 0) events?.push({ type: 'flagged', row, column, on: after === FLAG });
  if (before === QUESTION || after === QUESTION) {
    events?.push({ type: 'questioned', row, column, on: after === QUESTION });
  }
  const board = withMark(state.board, row, column, after);
  return { ...state, board, flags: state.flags + planted };
}

function nextMark(state: State, mark: string): string {
  if (mark === HIDDEN) return FLAG;
  return mark === FLAG && rulesOf(state).questionMarks ? QUESTION : HIDDEN;
}

/** The clock waits for the first reveal. */
function tick(state: State, { count = 1 }: Tick): State {
  const ticks = Math.min(state.ticks! + count, Number.MAX_SAFE_INTEGER);
  return state.revealed === 0 || ticks === state.ticks ? state : { ...state, ticks };
}
