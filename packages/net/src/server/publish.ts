// What each seat and the watchers are told. Nothing but this file builds a message from a game, and
// it reads the game only through `viewFor` and `eventsFor`.
import {
  PROTOCOL_VERSION,
  REPORT_MS,
  SLOWEST_REPORT_MS,
  type ServerMessage,
  type Snapshot,
} from '../protocol';
import { countdownAt, runsInRealTime, tickAt, ticksPerSecond } from './clock';
import type { Draft } from './draft';
import { formatPatch } from './format-patch';
import { playTo, type Progress } from './round';
import type { Audience, Moment, RoomInput, RoomOutput, RoomState } from './types';

/** A seat that has stopped reporting, such as in a hidden tab, is still told this often. */
export const QUIET_SEAT_MS = 1.5 * SLOWEST_REPORT_MS;

export const NO_AUDIENCE: Audience = { told: undefined, events: [], errors: [] };

const seatAt = ({ seats }: RoomState, index: number) => (index < seats.length ? index : null);

const isThere = ({ seats, watchers }: RoomState, seat: number | null) =>
  seat === null ? watchers > 0 : seats[seat]!.present;

/** Keeps what has happened for the next message of each who is there. */
export function queueNews(
  room: Draft,
  { events, refusals }: Pick<Progress, 'events' | 'refusals'>,
): void {
  if (events.length + refusals.length === 0) return;
  const { eventsFor, viewFor } = room.engine;
  room.audiences.forEach((audience, index) => {
    const seat = seatAt(room, index);
    if (!isThere(room, seat)) return;
    const seen = eventsFor ? eventsFor(events, seat) : viewFor ? [] : events;
    audience.events = audience.events.length > 0 ? audience.events.concat(seen) : seen;
    for (const refusal of refusals) {
      if (refusal.seat === seat) audience.errors = [...audience.errors, refusal.fault];
    }
  });
}

/** Tells each who is due of what has changed. */
export function publish(room: Draft, input: RoomInput): Pick<RoomOutput, 'messages' | 'welcome'> {
  const messages: { seat: number | null; text: string }[] = [];
  let welcome: string | undefined;
  room.audiences = room.audiences.map((audience, index) => {
    const seat = seatAt(room, index);
    if (!isThere(room, seat)) return NO_AUDIENCE;
    const last = audience.told;
    if (!isDue(room, input, last, seat)) return audience;

    const told = momentFor(room, seat, last);
    const snapshot = snapshotOf(room, told);
    const joins = input.type === 'join' && input.seat === seat;
    if (joins) welcome = JSON.stringify({ patch: [snapshot] } satisfies ServerMessage);
    if (last && !(joins && seat !== null)) {
      const text = formatNews(formatPatch(snapshotOf(room, last), snapshot), audience);
      if (text) messages.push({ seat, text });
    }
    return { told, events: NO_AUDIENCE.events, errors: NO_AUDIENCE.errors };
  });
  return { messages, welcome };
}

/** In real time, a seat is answered when it reports, and the watchers are told as often. */
function isDue(room: RoomState, input: RoomInput, last: Moment | undefined, seat: number | null) {
  if (!runsInRealTime(room) || last?.info.phase !== 'playing') return true;
  if (input.type !== 'time' && input.seat === seat) return true;
  return room.now - last.time >= (seat === null ? REPORT_MS : QUIET_SEAT_MS);
}

/** A `ServerMessage`, unless there is nothing to say. */
function formatNews(patch: string, { events, errors }: Audience): string | undefined {
  if (!patch && events.length + errors.length === 0) return undefined;
  return `{"patch":${patch || '[]'}${formatList('events', events)}${formatList('errors', errors)}}`;
}

const formatList = (name: string, items: readonly unknown[]) =>
  items.length > 0 ? `,"${name}":${JSON.stringify(items)}` : '';

function momentFor(room: RoomState, seat: number | null, last: Moment | undefined): Moment {
  const { engine, phase, clock, ending, round, seats, request } = room;
  const own = seat === null ? undefined : seats[seat]!;
  // A seat sees the game where its own moves end, and so can put those on their way after it.
  const { state, tick } =
    own && runsInRealTime(room) ? playTo(room, round, own.confirmed).round : round;
  const hasFailed = ending?.reason === 'failed';
  return {
    time: room.now,
    info: {
      game: engine.id,
      seat,
      players: seats.map(({ name, present, ready }) => ({ name, present, ready })),
      phase,
      countdown: Math.ceil(countdownAt(room) / 1000),
      round: round.number,
      rematch: request.rematch === true && !hasFailed,
      clock,
      ending,
    },
    // A watcher is shown the settled game, which is never taken back.
    now: own || clock === 'stopwatch' ? tickAt(room) : tick,
    // It may be the view that failed.
    state: hasFailed && last ? last.state : state,
    tick,
    ack: own?.ack ?? 0,
  };
}

function snapshotOf(room: RoomState, { info, now, state, tick, ack }: Moment): Snapshot {
  const { engine } = room;
  return {
    version: PROTOCOL_VERSION,
    room: info,
    ticksPerSecond: ticksPerSecond(room),
    now,
    view: engine.viewFor ? engine.viewFor(state, info.seat) : engine.view(state),
    tick,
    ack,
  };
}
