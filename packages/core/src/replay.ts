import * as v from 'valibot';
import { checkShape, checkVersion } from './authoring/shape';
import { copyJson } from './copy';
import type { Result, Status, Tagged } from './engine';
import { GameError } from './errors';
import { isRecord, parseJson } from './json';
import { playedActions, type Session } from './session';
import type { TextInput } from './text';

/** A whole game as JSON: how it started, what was done, and how it is claimed to have gone. */
export interface Replay<Options = unknown, Action = Tagged> {
  readonly format: 'recreo-replay';
  /** The version of this format. */
  readonly version: 1;
  /** The engine's `id`. */
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: Options;
  /** With runs of ticks merged. */
  readonly actions: readonly Action[];
  readonly status: Status;
  readonly result: Result;
  /** Says that the game was played with help. A replay without it proves nothing. */
  readonly assisted?: true;
}

/** The replay of a session up to its current move. */
export function toReplay<O, S, A extends Tagged, E, V>(
  session: Session<O, S, A, E, V>,
): Replay<O, A> {
  const { engine, options, state, assisted, rulesVersion = engine.rulesVersion } = session;
  return {
    format: 'recreo-replay',
    version: 1,
    game: engine.id,
    rulesVersion,
    options: copyJson(options),
    actions: playedActions(session),
    status: engine.status(state),
    result: engine.result(state),
    ...(assisted && { assisted }),
  };
}

/** A replay as the text of a JSON file, an action to a line. */
export function formatReplay({ actions, ...rest }: Replay): string {
  const fields = Object.entries(rest).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  const list = actions.map((action) => `\n    ${JSON.stringify(action)}`).join(',');
  return `{\n  ${fields.join(',\n  ')},\n  "actions": [${list}\n  ]\n}\n`;
}

/** Reads a replay file. This checks its shape alone; `verifyReplay` checks its claims. */
export function parseReplay(input: TextInput): Replay {
  return checkReplay(parseJson(input, 'invalid-replay'));
}

/** Returns `data` if it has a replay's shape. Options and actions are left to the engine. */
export function checkReplay(data: unknown): Replay {
  if (isRecord(data) && 'state' in data && !('format' in data)) {
    throw new GameError('invalid-replay', 'This is a save, not a replay: it has no moves.');
  }
  const header = v.object({ format: v.literal('recreo-replay'), version: v.number() });
  checkVersion(checkShape(header, data, 'invalid-replay', 'replay').version, 1, 'replay format');

  const isTagged = (action: unknown) => isRecord(action) && typeof action.type === 'string';
  const schema = v.object({
    format: v.literal('recreo-replay'),
    version: v.literal(1),
    game: v.string(),
    rulesVersion: v.number(),
    options: v.unknown(),
    actions: v.array(v.custom<Tagged>(isTagged, 'an action must be an object with a type')),
    status: v.picklist(['playing', 'won', 'lost', 'ended']),
    result: v.object({ score: v.number(), ticks: v.exactOptional(v.number()) }),
  });
  const replay = checkShape(schema, data, 'invalid-replay', 'replay');
  // Other programs may have stored a field of this name, of any type.
  return (data as Replay).assisted === true ? { ...replay, assisted: true } : replay;
}
