// A room's file: JSON lines. The first has all that is fixed for a game, and each later one the
// actions since the line before, so a move costs one short write.
import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { GameError, type AnyEngine, type Tagged } from '@recreo/core';
import {
  checkShape,
  checkVersion,
  copyJson,
  integerSchema,
  readLines,
  show,
  ticks,
} from '@recreo/core/authoring';
import * as v from 'valibot';
import { runsInRealTime, settledTime } from './clock';
import type { Limits } from './limits';
import { REQUEST } from './messages';
import { end } from './phases';
import { QUIET_SEAT_MS } from './publish';
import { roomAt } from './room';
import { formatLog, logWith, type Log } from './round';
import type { RoomState } from './types';

const FORMAT = 'recreo-room';
const VERSION = 1;

/** A game in real time is written once its file is this far behind, so a crash loses under a second. */
const MOST_BEHIND_MS = 950 - QUIET_SEAT_MS;

/** A file is written anew once it has doubled and grown by this much, so no seat can fill a disk. */
const SLACK_BYTES = 1_000_000;

/** It holds the seed. */
const OWNER_ONLY = { mode: 0o600 };

const count = integerSchema();

const HEADER = v.object({
  /** The hash of each seat's key, and then of the watchers'. */
  keys: v.array(v.string()),
  request: REQUEST,
  secret: v.string(),
  rulesVersion: count,
  round: count,
  options: v.unknown(),
});

const ENTRY = v.object({
  actions: v.array(v.looseObject({ type: v.string() })),
  idle: count,
  tick: count,
  spent: v.number(),
  seats: v.array(v.object({ name: v.string(), ack: count, bytes: count, hasCome: v.boolean() })),
  ending: v.optional(
    v.object({
      reason: v.picklist(['played', 'resigned', 'away', 'limit', 'failed']),
      seat: v.nullable(count),
    }),
  ),
});

export class Journal {
  private last: { round: number; log: Log | undefined; line: string; time: number } | undefined;
  private roomToGrow = 0;

  constructor(
    private readonly file: string,
    private readonly keys: readonly string[],
  ) {}

  /** When this returns, the room will outlive the process. It does not wait for the disk itself. */
  write(room: RoomState): void {
    const { last } = this;
    const { number: round, log } = room.round;
    const continues = last?.round === round && this.roomToGrow > 0;
    const mayWait = continues && runsInRealTime(room);
    if (mayWait && room.now - room.origin - last.time < MOST_BEHIND_MS) return;

    const line = formatEntry(room, continues ? last.log : undefined);
    if (!continues) this.replace(formatHeader(room, this.keys) + line);
    else if (log !== last.log || line !== last.line) {
      appendFileSync(this.file, line);
      this.roomToGrow -= line.length;
    }
    this.last = { round, log, line, time: settledTime(room) };
  }

  remove(): void {
    rmSync(this.file, { force: true });
  }

  private replace(text: string): void {
    writeFileSync(`${this.file}.new`, text, OWNER_ONLY);
    renameSync(`${this.file}.new`, this.file);
    this.roomToGrow = text.length + SLACK_BYTES;
  }
}

function formatHeader(
  { engine, request, secret, round }: RoomState,
  keys: readonly string[],
): string {
  const { rulesVersion } = engine;
  const header = {
    keys,
    request,
    secret,
    rulesVersion,
    round: round.number,
    options: round.options,
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...header })}\n`;
}

function formatEntry({ round, seats, ending }: RoomState, written: Log | undefined): string {
  const { log, idle, tick, spent, recent } = round;
  const entry = {
    idle,
    tick,
    spent,
    seats: seats.map(({ name, ack, bytes, present, leftAt }, seat) => ({
      name,
      // Only the settled moves are written.
      ack: (recent.find((move) => move.seat === seat)?.number ?? ack + 1) - 1,
      bytes,
      hasCome: present || leftAt !== undefined,
    })),
    ...(ending && { ending: { reason: ending.reason, seat: ending.seat } }),
  };
  return `{"actions":${formatLog(log, written)},${JSON.stringify(entry).slice(1)}\n`;
}

/** The room in a file, with nobody in it. The time for which the server was down counts for nothing. */
export function readJournal(
  file: string,
  games: readonly AnyEngine[],
  limits: Limits,
  now: number,
) {
  const [first, ...rest] = parseLines(readFileSync(file, 'utf8'));
  const check = <Schema extends v.GenericSchema>(schema: Schema, data: unknown) =>
    checkShape(schema, data, 'invalid-file', 'room');
  const { version } = check(v.object({ format: v.literal(FORMAT), version: v.number() }), first);
  checkVersion(version, VERSION, 'room format');
  const {
    keys,
    request,
    secret,
    rulesVersion,
    round: number,
    options: given,
  } = check(HEADER, first);
  const entries = rest.map((entry) => check(ENTRY, entry));
  const { idle, tick, spent, seats, ending } = check(ENTRY, rest.at(-1));

  const engine = games.find(({ id }) => id === request.game);
  if (!engine) throw new GameError('unsupported', `The server has no game ${show(request.game)}.`);
  const options = optionsUnder(engine, given, rulesVersion);
  let state = engine.initialize(copyJson(options));
  const played = entries.flatMap<Tagged>(({ actions }) => actions);
  const log = logWith(
    undefined,
    played.map((action) => JSON.stringify(action)),
  );
  for (const action of played) state = engine.step(state, action);
  if (idle > 0) state = engine.step(state, ticks(idle));

  const round = { number, options, state, tick, log, idle, spent, recent: [] };
  const known = seats.map(({ hasCome, ...seat }) => ({
    ...seat,
    leftAt: hasCome ? now : undefined,
  }));
  const room = roomAt({ engine, limits, request, secret }, round, known, now);
  if (ending) end(room, ending.reason, ending.seat);
  return { room, keys };
}

function parseLines(file: string): unknown[] {
  const lines = [...readLines(file)].filter(({ text }) => text.trim() !== '');
  if (lines.length === 0) throw new GameError('invalid-file', 'The file is empty.');
  return lines.flatMap(({ text, number }, index) => {
    try {
      return [JSON.parse(text) as unknown];
    } catch {
      // A crash has cut it short, so it was never acknowledged.
      if (index === lines.length - 1 && !file.endsWith('\n')) return [];
      // The platform's message would quote the line, which may hold the seed.
      throw new GameError('invalid-file', 'This is not JSON.', number);
    }
  });
}

function optionsUnder(engine: AnyEngine, options: unknown, rulesVersion: number): unknown {
  if (rulesVersion === engine.rulesVersion) return options;
  if (rulesVersion < engine.rulesVersion && engine.upgrade)
    return engine.upgrade(options, rulesVersion);
  throw new GameError(
    'unsupported',
    `The game was played under version ${rulesVersion} of its rules.`,
  );
}
