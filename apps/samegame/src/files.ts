import {
  createSession,
  decodeText,
  dispatch,
  fromReplay,
  jumpTo,
  parseReplay,
  playedActions,
} from '@recreo/core';
import { engine, formatHistory, formatState, parseHistory, parseState } from '@recreo/samegame';
import { attempt, isReplayFile, saveFile } from '@recreo/ui/legacy';
import type { Session } from './game';

export function saveState({ state }: Session): void {
  saveFile('samegame-state.txt', formatState(state));
}

export function saveHistory(session: Session): void {
  const history = { start: jumpTo(session, 0).state, actions: playedActions(session) };
  attempt(() => saveFile('samegame-history.txt', formatHistory(history)));
}

/** Opens a replay, which is for watching, or a state or a history, which are for playing on. */
export function openFile(bytes: Uint8Array): {
  readonly session: Session;
  readonly watch: boolean;
} {
  if (isReplayFile(bytes)) return { session: fromReplay(engine, parseReplay(bytes)), watch: true };
  const isHistory = /^\s*samegame\s+history/i.test(decodeText(bytes));
  const { start, actions } = isHistory
    ? parseHistory(bytes)
    : { start: parseState(bytes), actions: [] };
  const fresh = createSession(engine, { board: start.board, score: start.score });
  return {
    session: actions.reduce((session, action) => dispatch(session, action), fresh),
    watch: false,
  };
}
