// Taking in a seat's moves, and settling the game as far as every seat has reported.
import type { Tagged } from '@recreo/core';
import { clamp } from '@recreo/core/authoring';
import type { Fault, Report } from '../protocol';
import { runsInRealTime, tickAt, ticksPerSecond } from './clock';
import { queueNews } from './publish';
import { playTo, withMoves, type Move, type Progress } from './round';
import type { Draft, RoomState, Seat } from './types';

/** The most unsettled moves of a seat, each of which may be played again for each report. */
const MAX_RECENT = 512;

/** An engine may ignore a field, but a replay keeps it, and `parseReplay` reads only so many names. */
const MAX_FIELDS = 256;

const FIELD_NAME = /"(?:[^"\\]|\\.)*"(?=:)/g;

export function changeSeat(room: Draft, index: number, change: Partial<Seat>): void {
  room.seats = room.seats.with(index, { ...room.seats[index]!, ...change });
}

/** The earliest tick at which a move may still be placed. */
function earliestTick(room: RoomState): number {
  const window = runsInRealTime(room) ? room.limits.windowSeconds * ticksPerSecond(room) : 0;
  return Math.max(room.round.tick, tickAt(room) - Math.round(window));
}

/** Each new move goes at the tick that its seat names, or as near to that as the window allows. */
export function receiveMoves(room: Draft, seat: number, report: Report): void {
  if (room.phase !== 'playing' || report.round !== room.round.number) return;
  const latest = tickAt(room);
  let { ack, bytes, fields, confirmed } = room.seats[seat]!;
  confirmed = Math.max(confirmed, earliestTick(room));
  const waiting = room.round.recent.filter((move) => move.seat === seat).length;
  const moves: Move[] = [];
  const refusals: Progress['refusals'] = [];

  report.moves.forEach(([tick, sent], index) => {
    // A client that has reconnected sends again what it has not heard of.
    if (report.first + index <= ack) return;
    ack = report.first + index;
    confirmed = clamp(tick, confirmed, latest);
    const text = JSON.stringify(sent);
    const added = text.match(FIELD_NAME)!.filter((name) => !fields.includes(name));
    bytes += text.length;
    const fault = findExcess(
      room,
      text.length,
      fields.length + added.length,
      waiting + moves.length,
    );
    if (fault) return void refusals.push({ seat, fault });
    if (added.length > 0) fields = [...new Set([...fields, ...added])];
    // Through JSON, as in the replay: 1e999 and -0 would not come back from that.
    moves.push({ seat, number: ack, tick: confirmed, action: JSON.parse(text) as Tagged });
  });

  changeSeat(room, seat, { ack, bytes, fields, confirmed: clamp(report.tick, confirmed, latest) });
  queueNews(room, { events: [], refusals });
  if (moves.length === 0) return;
  room.round = withMoves(room.round, moves);
  room.activeAt = room.now;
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
export function settle(room: Draft): void {
  const reported = runsInRealTime(room) ? Math.min(...room.seats.map((seat) => seat.confirmed)) : 0;
  accept(room, playTo(room, room.round, Math.max(reported, earliestTick(room))));
}

export function accept(room: Draft, progress: Progress): void {
  room.round = progress.round;
  queueNews(room, progress);
}
