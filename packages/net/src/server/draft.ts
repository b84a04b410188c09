// An input copies the room once, and its handling then writes to that copy, which nobody else has seen.
// The copies go field by field: spreads would give rooms many layouts, and slow all that reads them.
import type { Writable } from '@recreo/core/authoring';
import { copyRound, type Round } from './round';
import type { Audience, RoomState, Seat } from './types';

export interface Draft extends Writable<RoomState> {
  round: Writable<Round>;
  seats: readonly Writable<Seat>[];
  audiences: readonly Writable<Audience>[];
}

export const draftOf = (room: RoomState, now: number): Draft => ({
  engine: room.engine,
  limits: room.limits,
  request: room.request,
  secret: room.secret,
  clock: room.clock,
  phase: room.phase,
  round: copyRound(room.round),
  ending: room.ending,
  seats: room.seats.map(copySeat),
  watchers: room.watchers,
  audiences: room.audiences.map(copyAudience),
  now,
  origin: room.origin,
  activeAt: room.activeAt,
  wakeAt: room.wakeAt,
  expired: room.expired,
});

function copySeat({ name, present, ready, leftAt, ack, confirmed, bytes, fields }: Seat) {
  return { name, present, ready, leftAt, ack, confirmed, bytes, fields };
}

const copyAudience = ({ told, events, errors }: Audience) => ({ told, events, errors });
