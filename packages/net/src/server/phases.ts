// All that follows in a room by itself, from the time and from who is there: the start, the end,
// the rematch and the expiry.
import { REPORT_MS, type Ending } from '../protocol';
import { countdownAt, runsInRealTime, settledTime } from './clock';
import type { Draft } from './draft';
import { applyProgress, settleMoves } from './moves';
import { QUIET_SEAT_MS } from './publish';
import { hasBegun, playForSeat, playTo, replayOfRound, startRound } from './round';
import type { RoomState, Seat } from './types';

/** A stopwatch is brought up to date this often, so that a crash loses less than a second of it. */
const STOPWATCH_MS = 500;

export const EMPTY_SEAT: Seat = {
  name: '',
  present: false,
  ready: false,
  leftAt: undefined,
  ack: 0,
  confirmed: 0,
  bytes: 0,
  fields: [],
};

export function advancePhase(room: Draft): void {
  const mayRepeat = room.request.rematch && room.ending && room.ending.reason !== 'failed';
  if (mayRepeat && room.seats.every(({ ready }) => ready)) dealAgain(room);
  if (room.phase === 'waiting' || room.phase === 'countdown') countDown(room);
  if (room.phase === 'playing') settleMoves(room);
  timeAbsences(room);
  if (room.phase !== 'over') checkEnd(room);
}

function dealAgain(room: Draft): void {
  const ready = room.clock === 'real-time';
  room.round = startRound(room, room.request.options ?? {}, room.secret, room.round.number + 1);
  room.phase = ready ? 'waiting' : 'playing';
  room.seats = room.seats.map(({ name, present, ack }) => ({
    ...EMPTY_SEAT,
    name,
    present,
    ack,
    ready,
  }));
  room.ending = null;
  room.origin = room.activeAt = room.now;
}

/** A game that a restart has interrupted goes on once all are back, with no need to be ready. */
function countDown(room: Draft): void {
  if (!room.seats.every(({ present, ready }) => present && (ready || hasBegun(room.round)))) {
    room.phase = 'waiting';
    return;
  }
  if (room.phase === 'waiting') {
    room.phase = 'countdown';
    room.origin = room.now + (room.request.countdown ?? 0) * 1000 - settledTime(room);
    room.activeAt = room.now;
  }
  if (countdownAt(room) === 0) enter(room, 'playing');
}

function enter(room: Draft, phase: 'playing' | 'over'): void {
  room.phase = phase;
  for (const seat of room.seats) seat.ready = false;
}

function checkEnd(room: Draft): void {
  const { engine, round, limits, seats } = room;
  const excessive = seats.findIndex(({ bytes }) => bytes > limits.seatBytes);
  const absent = seats.findIndex((seat) => room.now >= forfeitTime(room, seat));
  if (engine.status(round.state) !== 'playing') end(room, 'played', null);
  else if (round.spent >= limits.gameWork) end(room, 'limit', null);
  else if (excessive >= 0) forfeit(room, excessive, 'limit');
  else if (absent >= 0) forfeit(room, absent, 'away');
}

/**
 * An absence counts only from when the game is under way and, of several players, another is there.
 * Otherwise the first to move, or to come back after an outage, would win at once.
 */
function timeAbsences(room: Draft): void {
  const { seats, round, now } = room;
  const counts = hasBegun(round) && (seats.length === 1 || seats.some(({ present }) => present));
  for (const seat of seats) {
    if (seat.leftAt !== undefined) seat.leftAt = counts ? Math.min(seat.leftAt, now) : Infinity;
  }
}

const forfeitTime = ({ limits, phase }: RoomState, { leftAt = Infinity }: Seat): number =>
  phase === 'over' ? Infinity : leftAt + limits.awaySeconds * 1000;

export function forfeit(room: Draft, seat: number, reason: Ending['reason']): void {
  const { engine } = room;
  // The moves so far count, unless they end the game: the move that saves another may be on its way.
  const caughtUp = playTo(room, room.round, room.round.recent.at(-1)?.tick ?? 0);
  if (engine.status(caughtUp.round.state) === 'playing') applyProgress(room, caughtUp);

  const action = engine.resignation?.(seat);
  if (action) applyProgress(room, playForSeat(room, room.round, action));
  end(room, reason, seat);
}

export function end(room: Draft, reason: Ending['reason'], seat: number | null): void {
  room.round.recent = [];
  room.ending = { reason, seat, replay: replayOfRound(room.engine, room.round) };
  room.activeAt = room.now;
  enter(room, 'over');
}

export const expiryOf = ({ activeAt, limits }: RoomState): number =>
  activeAt + limits.idleSeconds * 1000;

export function nextWake(room: RoomState): number {
  const soonest = Math.min(expiryOf(room), room.now + clockInterval(room));
  return room.seats.reduce((time, seat) => Math.min(time, forfeitTime(room, seat)), soonest);
}

/** How long the clock can be left alone. */
function clockInterval(room: RoomState): number {
  if (room.phase === 'countdown') return countdownAt(room) % 1000 || 1000;
  if (runsInRealTime(room)) return room.watchers > 0 ? REPORT_MS : QUIET_SEAT_MS;
  const isTiming = room.clock === 'stopwatch' && room.phase === 'playing' && hasBegun(room.round);
  return isTiming ? STOPWATCH_MS : Infinity;
}
