import { fieldsOf, numberIn } from '@recreo/core/authoring';

/** What a server allows. Work is in the units of an engine's `cost`, which are about microseconds. */
export interface Limits {
  /** How late a move may come and still count at the tick at which it was made. */
  readonly windowSeconds: number;
  /** How long a seat may stay away from a game under way before it forfeits. */
  readonly awaySeconds: number;
  /** How long a room lasts after its last move, finished or not. */
  readonly idleSeconds: number;

  /** Of a message, and so of the options that a client asks for. */
  readonly messageBytes: number;
  readonly actionBytes: number;
  /** Of all the moves of one seat in one game. Past it, that seat forfeits. */
  readonly seatBytes: number;
  /** Of a game's first view. */
  readonly viewBytes: number;
  /** What may wait to be sent to one connection. Past it, the reader is dropped and may come back. */
  readonly backlogBytes: number;

  /** Of one move, or of starting a game. */
  readonly actionWork: number;
  /** Of one game. Past it, the game stops. It is below what `verifyReplay` allows by default. */
  readonly gameWork: number;

  /** Of the server's time, for one address. Past it, the address waits. */
  readonly millisecondsPerSecond: number;
  /** For one connection. Past it, the connection waits, and one that will not is dropped. */
  readonly messagesPerSecond: number;
  /** Of all players in real time. Past it, each is asked for fewer than ten a second, down to five. */
  readonly reportsPerSecond: number;

  readonly rooms: number;
  readonly roomsPerAddress: number;
  readonly connections: number;
  readonly connectionsPerAddress: number;
  readonly watchersPerRoom: number;
}

/** The limits that a server has unless it is given others. With a lobby, `actionWork` is 150,000. */
export const LIMITS: Limits = /* @__PURE__ */ Object.freeze({
  windowSeconds: 0.5,
  awaySeconds: 60,
  idleSeconds: 3600,
  messageBytes: 16_384,
  actionBytes: 1024,
  seatBytes: 4_000_000,
  viewBytes: 262_144,
  backlogBytes: 1_048_576,
  actionWork: 1_000_000,
  gameWork: 5_000_000,
  millisecondsPerSecond: 100,
  messagesPerSecond: 200,
  reportsPerSecond: 2000,
  rooms: 2000,
  roomsPerAddress: 50,
  connections: 5000,
  connectionsPerAddress: 100,
  watchersPerRoom: 100,
});

/** Where strangers choose the games, no move of theirs may hold up a match for much of its window. */
export const LOBBY_LIMITS: Limits = { ...LIMITS, actionWork: 150_000 };

/** The usual limits with these changes, which are checked. */
export function limitsWith(changes: Partial<Limits> = {}, usual = LIMITS): Limits {
  const checks = Object.keys(LIMITS).map((name) => [name, numberIn(0, 1e12)]);
  const checkChanges = fieldsOf<Limits>(Object.fromEntries(checks) as never);
  return { ...usual, ...checkChanges('limits', changes) };
}
