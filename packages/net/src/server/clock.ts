// A room's time, in ticks.
import type { RoomState } from './types';

export const ticksPerSecond = ({ engine, clock }: RoomState): number =>
  clock === 'none' ? 0 : (engine.ticksPerSecond ?? engine.stopwatchRate!);

/** The room's tick now. It stands still unless the game is in play. */
export function tickAt(room: RoomState): number {
  const { phase, origin, round, now } = room;
  if (phase !== 'playing') return round.tick;
  return Math.max(round.tick, Math.floor(((now - origin) * ticksPerSecond(room)) / 1000));
}

/** When the settled tick falls, counted from the room's origin. */
export const settledTime = (room: RoomState): number =>
  room.clock === 'none' ? 0 : (room.round.tick * 1000) / ticksPerSecond(room);

/** The whole milliseconds of countdown that are left. */
export const countdownAt = (room: RoomState): number =>
  room.phase === 'countdown'
    ? Math.max(0, Math.round(room.origin + settledTime(room) - room.now))
    : 0;

export const runsInRealTime = ({ clock, phase }: RoomState): boolean =>
  clock === 'real-time' && phase === 'playing';
