// The file of `--output`: a line of JSON with the settings, then one for each game, in order.
import { GameError, type Replay, type Result, type Status } from '@recreo/core';
import {
  checkShape,
  checkVersion,
  integerSchema,
  isRecord,
  parseJson,
} from '@recreo/core/authoring';
import * as v from 'valibot';
import { SIMULATED_GAMES } from './games';
import type { Range, Settings } from './settings';

export interface Header extends Range {
  readonly settings: Settings;
}

/** One deal, with an outcome for each player. */
export interface GameRecord {
  readonly number: number;
  readonly seed: string;
  readonly outcomes: readonly Outcome[];
}

/** How a game stood at its end. It is still `playing` if it reached the cap or its player failed. */
export interface Outcome extends Result {
  readonly status: Status;
  readonly moves: number;
  readonly failure?: Failure;
}

const FAILURE_KINDS = ['threw', 'invalid-action', 'stalled', 'timeout', 'crashed'] as const;

export interface Fault {
  readonly kind: (typeof FAILURE_KINDS)[number];
  readonly message: string;
}

export interface Failure extends Fault {
  /** The game up to the position at which the player failed. */
  readonly replay: Replay;
}

export const hasFailure = ({ outcomes }: GameRecord): boolean =>
  outcomes.some(({ failure }) => failure);

/** Above the longest line that a run writes, which is two replays of a full journal each. */
export const MAX_LINE_LENGTH = 160 * 2 ** 20;

const FORMAT = 'recreo-simulation';
const VERSION = 1;

export function formatHeader({ settings, first, last }: Header): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, settings, first, last })}\n`;
}

export function formatRecords(records: readonly GameRecord[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

const count = integerSchema();

const HEADER = v.object({
  settings: v.object({
    recreo: v.string(),
    game: v.picklist(SIMULATED_GAMES),
    rulesVersion: count,
    options: v.record(v.string(), v.unknown()),
    seed: v.string(),
    games: integerSchema(1),
    players: v.pipe(
      v.array(v.object({ name: v.string(), sha256: v.exactOptional(v.string()) })),
      v.minLength(1),
      v.maxLength(2),
    ),
    maxMoves: count,
    timeout: v.number(),
  }),
  first: integerSchema(1),
  last: count,
});

const isAction = (action: unknown) => isRecord(action) && typeof action.type === 'string';

const isReplay = (replay: unknown) =>
  isRecord(replay) && Array.isArray(replay.actions) && replay.actions.every(isAction);

// The keys are in the order in which they are written, so a merge gives the bytes of a single run.
const RECORD = v.object({
  number: count,
  seed: v.string(),
  outcomes: v.array(
    v.object({
      status: v.picklist(['playing', 'won', 'lost', 'ended']),
      score: count,
      ticks: v.exactOptional(count),
      moves: count,
      failure: v.exactOptional(
        v.object({
          kind: v.picklist(FAILURE_KINDS),
          message: v.string(),
          replay: v.custom<Replay>(isReplay),
        }),
      ),
    }),
  ),
});

export function parseHeader(line: string): Header {
  const data = parseLine(line);
  if (!isRecord(data) || data.format !== FORMAT || typeof data.version !== 'number') {
    throw new GameError('invalid-file', 'This is not the --output of recreo simulate.');
  }
  checkVersion(data.version, VERSION, 'simulation format');
  const header = checkShape(HEADER, data, 'invalid-file', 'header');
  const { settings, first, last } = header;
  if (first <= last + 1 && last <= settings.games) return header;
  throw new GameError(
    'invalid-file',
    `A run of ${settings.games} has no games ${first} to ${last}.`,
  );
}

export function parseRecord(line: string, { players }: Settings): GameRecord {
  const data = parseLine(line);
  if (data === undefined)
    throw new GameError('invalid-file', 'This is not JSON. Was it cut short?');
  const record = checkShape(RECORD, data, 'invalid-file', 'game');
  if (record.outcomes.length === players.length) return record;
  throw new GameError('invalid-file', 'The game does not have one outcome for each player.');
}

function parseLine(line: string): unknown {
  try {
    return parseJson(line, 'invalid-file', MAX_LINE_LENGTH);
  } catch (error) {
    if (error instanceof GameError && error.code === 'too-large') throw error;
    return undefined;
  }
}
