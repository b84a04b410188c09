// Taking in a seat's moves, and settling the game as far as every seat has reported.
import { clamp, isRecord } from '@recreo/core/authoring';
import type { Fault, Report } from '../protocol';
import { runsInRealTime, tickAt, ticksPerSecond } from './clock';
import type { Draft } from './draft';
import { queueNews } from './publish';
import { logWith, playTo, type Move, type Progress } from './round';
import type { RoomState } from './types';

/** The most unsettled moves of a seat, each of which may be played again for each report. */
const MAX_RECENT = 512;

/** An engine may ignore a field, but a replay keeps it, and `parseReplay` reads only so many names. */
const MAX_FIELDS = 256;

/** The earliest tick at which a move may still be placed. */
function earliestTick(room: RoomState): number {
  const window = runsInRealTime(room) ? room.limits.windowSeconds * ticksPerSecond(room) : 0;
  return Math.max(room.round.tick, tickAt(room) - Math.round(window));
}

/** Each new move goes at the tick that its seat names, or as near to that as the window allows. */
export function receiveMoves(room: Draft, seat: number, report: Report): void {
  const { round } = room;
  if (room.phase !== 'playing' || report.round !== round.number) return;
  const own = room.seats[seat]!;
  const latest = tickAt(room);
  const recent = round.recent.slice();
  let unsettled = recent.filter((move) => move.seat === seat).length;
  own.confirmed = Math.max(own.confirmed, earliestTick(room));

  report.moves.forEach(([tick, action], index) => {
    // A client that has reconnected sends again what it has not heard of.
    if (report.first + index <= own.ack) return;
    own.ack = report.first + index;
    own.confirmed = clamp(tick, own.confirmed, latest);
    const text = JSON.stringify(action);
    const fields = addFields(own.fields, action);
    own.bytes += text.length;
    const fault = findExcess(room, text.length, fields.length, unsettled);
    if (fault) {
      queueNews(room, { events: [], refusals: [{ seat, fault }] });
      return;
    }
    own.fields = fields;
    unsettled++;
    room.activeAt = room.now;
    insert(recent, { seat, number: own.ack, tick: own.confirmed, action, text });
  });

  own.confirmed = clamp(report.tick, own.confirmed, latest);
  round.recent = recent;
}

/** Puts a move after the others of its tick. */
function insert(moves: Move[], move: Move): void {
  let at = moves.length;
  for (; at > 0 && moves[at - 1]!.tick > move.tick; at--) moves[at] = moves[at - 1]!;
  moves[at] = move;
}

/** The names with those of a value's fields, at any depth, until there are too many. */
function addFields(names: readonly string[], value: unknown): readonly string[] {
  if (Array.isArray(value)) return value.reduce(addFields, names);
  if (!isRecord(value)) return names;
  for (const name in value) {
    if (names.length > MAX_FIELDS) break;
    names = addFields(names.includes(name) ? names : [...names, name], value[name]);
  }
  return names;
}

function findExcess(room: RoomState, bytes: number, fields: number, recent: number) {
  const fault = (message: string): Fault => ({ code: 'too-large', message });
  const { actionBytes } = room.limits;
  if (bytes > actionBytes) return fault(`An action may have ${actionBytes} bytes.`);
  if (fields > MAX_FIELDS)
    return fault(`A seat's actions may have ${MAX_FIELDS} different fields.`);
  return recent < MAX_RECENT
    ? undefined
    : fault(`A seat may make ${MAX_RECENT} moves in a window.`);
}

/** Settles the game up to the tick that every seat has reported, or that the window has left behind. */
export function settleMoves(room: Draft): void {
  const reported = runsInRealTime(room) ? Math.min(...room.seats.map((seat) => seat.confirmed)) : 0;
  applyProgress(room, playTo(room, room.round, Math.max(reported, earliestTick(room))));
}

export function applyProgress(room: Draft, progress: Progress): void {
  room.round = progress.round;
  room.round.log = logWith(room.round.log, progress.played);
  queueNews(room, progress);
}
