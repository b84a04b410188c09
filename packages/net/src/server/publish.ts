// What each seat and the watchers are told. Nothing but this file builds a message from a game, and
// it reads the game only through `viewFor` and `eventsFor`.
import { formatPatch } from '../patch';
import {
  PROTOCOL_VERSION,
  REPORT_MS,
  SLOWEST_REPORT_MS,
  type ServerMessage,
  type Snapshot,
} from '../protocol';
import { countdownAt, runsInRealTime, tickAt, ticksPerSecond } from './clock';
import { playTo, type Progress } from './round';
import type { Audience, Draft, RoomInput, RoomOutput, RoomState } from './types';

/** A seat that has stopped reporting, such as in a hidden tab, is still told this often. */
export const QUIET_SEAT_MS = 1.5 * SLOWEST_REPORT_MS;

export const NO_AUDIENCE: Audience = { snapshot: undefined, toldAt: 0, events: [], errors: [] };

const seatAt = ({ seats }: RoomState, index: number) => (index < seats.length ? index : null);

const isThere = ({ seats, watchers }: RoomState, seat: number | null) =>
  seat === null ? watchers > 0 : seats[seat]!.present;

/** Keeps what has happened for the next message of each who is there. */
export function queueNews(
  room: Draft,
  { events, refusals }: Pick<Progress, 'events' | 'refusals'>,
) {
  if (events.length + refusals.length === 0) return;
  const { eventsFor, viewFor } = room.engine;
  room.audiences = room.audiences.map((audience, index) => {
    const seat = seatAt(room, index);
    if (!isThere(room, seat)) return audience;
    const seen = eventsFor ? eventsFor(events, seat) : viewFor ? [] : events;
    const faults = refusals.filter((refusal) => refusal.seat === seat).map(({ fault }) => fault);
    const errors = audience.errors.concat(faults);
    return { ...audience, events: audience.events.concat(seen), errors };
  });
}

/** Tells each who is due of what has changed. */
export function publish(room: Draft, input: RoomInput): Pick<RoomOutput, 'messages' | 'welcome'> {
  const messages: { seat: number | null; text: string }[] = [];
  let welcome: string | undefined;
  room.audiences = room.audiences.map((audience, index) => {
    const seat = seatAt(room, index);
    if (!isThere(room, seat)) return NO_AUDIENCE;
    if (!isDue(room, input, audience, seat)) return audience;

    const snapshot = snapshotFor(room, seat, audience.snapshot);
    const joins = input.type === 'join' && input.seat === seat;
    if (joins) welcome = JSON.stringify({ patch: [snapshot] } satisfies ServerMessage);
    const text = audience.snapshot && !(joins && seat !== null) && formatNews(audience, snapshot);
    if (text) messages.push({ seat, text });
    return { snapshot, toldAt: room.now, events: NO_AUDIENCE.events, errors: NO_AUDIENCE.errors };
  });
  return { messages, welcome };
}

/** In real time, a seat is answered when it reports, and the watchers are told as often. */
function isDue(room: RoomState, input: RoomInput, audience: Audience, seat: number | null) {
  if (!runsInRealTime(room) || audience.snapshot?.room.phase !== 'playing') return true;
  if (input.type !== 'time' && input.seat === seat) return true;
  return room.now - audience.toldAt >= (seat === null ? REPORT_MS : QUIET_SEAT_MS);
}

/** A `ServerMessage`, unless there is nothing to say. */
function formatNews({ snapshot, events, errors }: Audience, next: Snapshot): string | undefined {
  const patch = formatPatch(snapshot, next);
  if (!patch && events.length + errors.length === 0) return undefined;
  const list = (name: string, items: readonly unknown[]) =>
    items.length > 0 ? `,"${name}":${JSON.stringify(items)}` : '';
  return `{"patch":${patch || '[]'}${list('events', events)}${list('errors', errors)}}`;
}

function snapshotFor(room: RoomState, seat: number | null, last?: Snapshot): Snapshot {
  const { engine, phase, clock, ending, round, seats, request } = room;
  const own = seat === null ? undefined : seats[seat]!;
  // A seat sees the game where its own moves end, and so can put those on their way after it.
  const { state, tick } =
    own && runsInRealTime(room) ? playTo(room, round, own.confirmed).round : round;
  const viewOf = () => (engine.viewFor ? engine.viewFor(state, seat) : engine.view(state));
  return {
    version: PROTOCOL_VERSION,
    room: {
      game: engine.id,
      seat,
      players: seats.map(({ name, present, ready }) => ({ name, present, ready })),
      phase,
      countdown: Math.ceil(countdownAt(room) / 1000),
      round: round.number,
      rematch: request.rematch === true && ending?.reason !== 'failed',
      clock,
      ending,
    },
    ticksPerSecond: ticksPerSecond(room),
    // A watcher is shown the settled game, which is never taken back.
    now: own || clock === 'stopwatch' ? tickAt(room) : tick,
    // It may be the view that failed.
    view: ending?.reason === 'failed' && last ? last.view : viewOf(),
    tick,
    ack: own?.ack ?? 0,
  };
}
