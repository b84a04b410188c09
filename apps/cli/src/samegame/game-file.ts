import { createSession, decodeText, dispatch, fromReplay, parseReplay } from '@recreo/core';
import type { SessionOf } from '@recreo/core';
import { engine, parseHistory, parseState, type State } from '@recreo/samegame';

export type Session = SessionOf<typeof engine>;

/** Whether a file says that it is a history. */
export const isHistory = (text: string): boolean => /^\s*samegame\s+history\b/i.test(text);

/** The game in a state file, a history or a replay. The last two bring moves that can be undone. */
export function parseGame(bytes: Uint8Array): Session {
  const text = decodeText(bytes);
  if (text.trimStart().startsWith('{')) return fromReplay(engine, parseReplay(text));
  if (!isHistory(text)) return startFrom(parseState(text));
  const { start, actions } = parseHistory(text);
  return actions.reduce<Session>(dispatch, startFrom(start));
}

const startFrom = ({ board, score }: State): Session => createSession(engine, { board, score });
