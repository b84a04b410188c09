// The output of a run: a line of JSON with the settings, then one for each game, in order.
import { GameError, type Replay, type Result, type Status } from '@recreo/core';
import {
  checkChoice,
  checkShape,
  checkVersion,
  integerSchema,
  isRecord,
  parseJson,
} from '@recreo/core/authoring';
import * as v from 'valibot';
import { badFile, FAULT_KINDS } from './errors';
import { SIMULATED_GAMES } from './games';
import { isMatch, type Settings } from './settings';
import type { Range } from './shards';

/** What a run is, and which of its games a file or a summary covers. */
export interface Header extends Range {
  readonly settings: Settings;
}

/** One deal, with an outcome for each player. In a match, it is the one where it had side 0. */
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
  readonly search?: Search;
}

/** The means over a game's moves of what a `tbp:` player gave as its `move_info`. */
export interface Search {
  readonly nodes?: number;
  readonly depth?: number;
}

/** What a player did wrong. */
export interface Fault {
  readonly kind: 'threw' | 'invalid-action' | 'stalled' | 'timeout' | 'crashed';
  readonly message: string;
}

/** A fault, and the game that it cost. */
export interface Failure extends Fault {
  /** In a match: the side of the player at fault, 0 or 1. */
  readonly side?: number;
  /** The game up to the position at which the player failed. */
  readonly replay: Replay;
}

/** Above the longest line that a run writes, which is two replays of a full journal each. */
export const MAX_LINE_LENGTH = 160 * 2 ** 20;

const FORMAT = 'recreo-simulation';
const LATEST_VERSION = 3;

/** The earliest version that can hold a run, so that earlier releases read what they can. */
function versionOf({ game, engine, pace, think, match, winnable }: Settings): number {
  if ((match ?? winnable) !== undefined) return 3;
  return (engine ?? pace ?? think) !== undefined || game === 'tetris-research' ? 2 : 1;
}

export function formatHeader({ settings, first, last }: Header): string {
  return `${JSON.stringify({ format: FORMAT, version: versionOf(settings), settings, first, last })}\n`;
}

export function formatRecords(records: readonly GameRecord[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

const count = integerSchema();
const finite = v.pipe(v.number(), v.finite());
const source = v.object({ name: v.string(), sha256: v.exactOptional(v.string()) });

const HEADER = v.object({
  settings: v.object({
    recreo: v.string(),
    game: v.string(),
    rulesVersion: count,
    options: v.record(v.string(), v.unknown()),
    seed: v.string(),
    games: integerSchema(1),
    players: v.pipe(v.array(source), v.minLength(1), v.maxLength(2)),
    maxMoves: count,
    timeout: v.number(),
    engine: v.exactOptional(source),
    pace: v.exactOptional(finite),
    think: v.exactOptional(finite),
    match: v.exactOptional(v.literal(true)),
    winnable: v.exactOptional(v.literal(false)),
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
      score: finite,
      ticks: v.exactOptional(finite),
      moves: count,
      failure: v.exactOptional(
        v.object({
          kind: v.picklist(FAULT_KINDS),
          message: v.string(),
          side: v.exactOptional(integerSchema(0, 1)),
          replay: v.custom<Replay>(isReplay),
        }),
      ),
      search: v.exactOptional(
        v.object({ nodes: v.exactOptional(finite), depth: v.exactOptional(finite) }),
      ),
    }),
  ),
});

export function parseHeader(line: string): Header {
  const data = parseLine(line);
  if (!isRecord(data) || data.format !== FORMAT || typeof data.version !== 'number') {
    throw badFile('This is not the --output of recreo simulate.');
  }
  checkVersion(data.version, LATEST_VERSION, 'simulation format');
  const header = checkShape(HEADER, data, 'invalid-file', 'header');
  const { settings, first, last } = header;
  if (!settings.engine) checkChoice('game', settings.game, SIMULATED_GAMES, 'invalid-file');
  if (isMatch(settings) && settings.players.length < 2)
    throw badFile('A match must have two players.');
  if (first <= last + 1 && last <= settings.games) return header;
  throw badFile(`A run of ${settings.games} has no games ${first} to ${last}.`);
}

export function parseRecord(line: string, { players }: Settings): GameRecord {
  const data = parseLine(line);
  if (data === undefined) throw badFile('This is not JSON. Was it cut short?');
  const record = checkShape(RECORD, data, 'invalid-file', 'game');
  if (record.outcomes.length === players.length) return record;
  throw badFile('The game does not have one outcome for each player.');
}

function parseLine(line: string): unknown {
  try {
    return parseJson(line, 'invalid-file', MAX_LINE_LENGTH);
  } catch (error) {
    if (error instanceof GameError && error.code === 'too-large') throw error;
    return undefined;
  }
}
