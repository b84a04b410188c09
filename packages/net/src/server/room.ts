// A room as a pure value: like an engine, it takes an input and gives the next room and its messages.
import { GameError, randomSeed, type AnyEngine, type Replay } from '@recreo/core';
import { checkInteger, clockOf } from '@recreo/core/authoring';
import type { ClientMessage, RoomRequest } from '../protocol';
import { settledTime } from './clock';
import { draftOf, type Draft } from './draft';
import { limitsWith, type Limits } from './limits';
import { checkRequest, parseMessage } from './messages';
import { receiveMoves } from './moves';
import { EMPTY_SEAT, end, expiryOf, forfeit, nextWake, advancePhase } from './phases';
import { NO_AUDIENCE, publish } from './publish';
import { replayOfRound, startRound, type Round } from './round';
import type { Room, RoomInput, RoomOutput, RoomState, Seat } from './types';

const MAX_SEATS = 64;

/** What a room is opened with, besides its request. */
export interface RoomSettings {
  readonly now: number;
  /** What its seeds are made from: `randomSeed()` by default. */
  readonly secret?: string;
  readonly limits?: Partial<Limits>;
}

/**
 * A room with its first game dealt and nobody in it.
 *
 * @throws a `GameError` if the request or its options are not valid, or pass a limit.
 */
export function openRoom(
  engine: AnyEngine,
  asked: Omit<RoomRequest, 'game'>,
  { now, secret = randomSeed(), limits: changes }: RoomSettings,
): Room {
  const limits = limitsWith(changes);
  // Through JSON, as in the replay.
  const request = JSON.parse(
    JSON.stringify(checkRequest({ ...asked, game: engine.id })),
  ) as RoomRequest;
  const round = startRound({ engine, limits }, request.options ?? {}, secret, 1);
  return roomAt({ engine, limits, request, secret }, round, [], now);
}

/** A room whose game has come as far as `round`, with nobody in it. */
export function roomAt(
  fixed: Pick<RoomState, 'engine' | 'limits' | 'request' | 'secret'>,
  round: Round,
  known: readonly Partial<Seat>[],
  now: number,
): Draft {
  const { engine, limits, request, secret } = fixed;
  const count = checkInteger('seatCount', engine.seatCount?.(round.state) ?? 1, 1, MAX_SEATS);
  const seats = Array.from({ length: count }, (_, i) => ({ ...EMPTY_SEAT, ...known[i] }));
  const clock = clockOf(engine, round.state);
  const room: RoomState = {
    engine,
    limits,
    request,
    secret,
    clock,
    phase: clock === 'real-time' ? 'waiting' : 'playing',
    round,
    ending: null,
    seats,
    watchers: 0,
    audiences: [...seats, null].map(() => NO_AUDIENCE),
    now,
    origin: now,
    activeAt: now,
    wakeAt: now,
    expired: false,
  };
  return draftOf({ ...room, origin: now - settledTime(room) }, now);
}

/**
 * The room after an input at the time `now`. If its engine throws, the game ends there.
 *
 * @throws a `GameError` for a message that breaks the protocol. Close its connection, and keep the room.
 */
export function stepRoom(room: Room, input: RoomInput, now: number): RoomOutput {
  if (input.type !== 'time' && input.seat !== null) {
    checkInteger('seat', input.seat, 0, room.seats.length - 1, 'invalid-argument');
  }
  if (input.type === 'message' && input.seat === null) {
    throw new GameError('invalid-argument', 'A watcher may send nothing.');
  }
  const message = input.type === 'message' ? parseMessage(input.text) : undefined;
  function run(change: (draft: Draft) => void): RoomOutput {
    const draft = draftOf(room as RoomState, now);
    if (input.type === 'join' || input.type === 'leave') setPresence(draft, input.seat, input.type);
    change(draft);
    const { messages, welcome } = publish(draft, input);
    draft.wakeAt = nextWake(draft);
    draft.expired = now >= expiryOf(draft);
    return { room: draft, messages, welcome };
  }
  try {
    return run((draft) => {
      if (message && input.type === 'message') handle(draft, input.seat!, message);
      advancePhase(draft);
    });
  } catch (failure) {
    return { ...run((draft) => end(draft, 'failed', null)), failure };
  }
}

/** The room's game as far as it is settled. It has the seed, so it is for the host alone until the end. */
export const replayOf = (room: Room): Replay =>
  room.ending?.replay ?? replayOfRound(room.engine, (room as RoomState).round);

function setPresence(room: Draft, seat: number | null, type: 'join' | 'leave'): void {
  const present = type === 'join';
  if (seat === null) room.watchers += present ? 1 : -1;
  else
    Object.assign(room.seats[seat]!, {
      present,
      ready: false,
      leftAt: present ? undefined : room.now,
    });
}

function handle(room: Draft, seat: number, message: ClientMessage): void {
  if (message.type === 'moves') receiveMoves(room, seat, message);
  else if (message.type === 'name') room.seats[seat]!.name = message.name;
  else if (message.type === 'ready') room.seats[seat]!.ready = room.phase !== 'playing';
  else if (room.phase !== 'over') forfeit(room, seat, 'resigned');
}
