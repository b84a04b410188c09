import { createSession, decodeText, dispatch, fromReplay, parseReplay } from '@recreo/core';
import type { SessionOf } from '@recreo/core';
import {
  engine,
  isHistory,
  parseHistory,
  parseState,
  type State,
  type Variant,
} from '@recreo/samegame';
import { usageError } from '../common/errors';

export type Session = SessionOf<typeof engine>;

/**
 * The game in a state file, a history or a replay. The last two bring moves that can be undone.
 * A `variant` is for a board that has no moves and names none of its own.
 */
export function parseGame(bytes: Uint8Array, variant?: Variant): Session {
  const session = readSession(decodeText(bytes));
  if (!variant) return session;
  if (session.length === 0 && !session.state.variant)
    return startFrom({ ...session.state, variant });
  throw usageError('It has a scoring of its own, so --variant cannot go with it.');
}

function readSession(text: string): Session {
  const isJson = /^\s*\{/.test(text) && !text.includes('"testIn"');
  const isReplay = isJson ? /"(?:format|actions)"/.test(text) : text.includes('"recreo-replay"');
  if (isReplay) return fromReplay(engine, parseReplay(text));
  if (!isHistory(text)) return startFrom(parseState(text));
  const { start, actions } = parseHistory(text);
  return actions.reduce<Session>(dispatch, startFrom(start));
}

const startFrom = ({ board, score, variant }: State): Session =>
  createSession(engine, { board, score, ...(variant && { variant }) });
