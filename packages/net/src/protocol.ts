// What a client and a room say to each other, as JSON. `docs/online.md` describes it for other clients.
import type { ErrorCode, Replay, Tagged } from '@recreo/core';
import type { Patch } from './patch';

export const PROTOCOL_VERSION = 1;

/** How often a player of a real-time game reports its moves, and so how often it is answered. */
export const REPORT_MS = 100;

/** A busy server may ask for fewer reports, down to one in this long. */
export const SLOWEST_REPORT_MS = 200;

/** The most moves in one message. */
export const MAX_MOVES = 64;

/** A server sends something at least this often. Either side hangs up after three times as long. */
export const KEEP_ALIVE_MS = 3000;

/** The codes with which a server closes for good. After any other, a client comes back. */
export const CLOSE_CODES = { invalid: 4000, replaced: 4001, unknown: 4004, failed: 4500 } as const;

/** Where a room stands. Only a real-time game has `waiting`, until all are ready, and `countdown`. */
export type RoomPhase = 'waiting' | 'countdown' | 'playing' | 'over';

/** Who is in a seat. */
export interface Occupant {
  /** As they typed it, so show it as text. Empty if they gave none. */
  readonly name: string;
  readonly present: boolean;
  /** Whether they are ready to start, or for a rematch. */
  readonly ready: boolean;
}

/** How a game in a room came to its end. */
export interface Ending {
  /**
   * `played` by the rules. A `seat` may have `resigned`, or forfeited by staying `away` or passing
   * a `limit`. With no seat, the game passed its `limit` of work, or its engine `failed`.
   */
  readonly reason: 'played' | 'resigned' | 'away' | 'limit' | 'failed';
  readonly seat: number | null;
  /** The whole game, with its seed. */
  readonly replay: Replay;
}

/** What a room is like for a seat, or for the watchers. */
export interface RoomInfo {
  /** The engine's `id`. */
  readonly game: string;
  /** `null` for a watcher. */
  readonly seat: number | null;
  readonly players: readonly Occupant[];
  readonly phase: RoomPhase;
  /** The whole seconds until the start, during the countdown, and else 0. */
  readonly countdown: number;
  /** Counts the games of this room, from 1. */
  readonly round: number;
  /** Whether another game follows this one, once all are ready. */
  readonly rematch: boolean;
  /** A `real-time` game moves by itself, and a `stopwatch` only measures. */
  readonly clock: 'none' | 'real-time' | 'stopwatch';
  readonly ending: Ending | null;
}

/** All that a client is told. */
export interface Snapshot<View = unknown> {
  readonly version: number;
  readonly room: RoomInfo;
  /** Of the clock, and 0 without one. */
  readonly ticksPerSecond: number;
  /** The server's tick. */
  readonly now: number;
  /** The game at `tick`, with this seat's moves up to the one numbered `ack`. */
  readonly view: View;
  readonly tick: number;
  readonly ack: number;
}

/** The first message of a connection patches nothing into a snapshot, and each later one the last. */
export interface ServerMessage<Event = unknown> {
  readonly patch?: Patch;
  /** How often to report from now on. It comes with no patch, and shows that the connection is alive. */
  readonly reportMs?: number;
  /** Those that can no longer be undone by a late move. */
  readonly events?: readonly Event[];
  /** Why moves were refused. */
  readonly errors?: readonly Fault[];
}

export interface Fault {
  readonly code: ErrorCode;
  readonly message: string;
}

export type TimedMove<Action = Tagged> = readonly [tick: number, action: Action];

/** Moves, numbered on from `first`. With `tick`, the seat says that it has no others before that. */
export interface Report {
  readonly type: 'moves';
  readonly round: number;
  readonly first: number;
  readonly tick: number;
  readonly moves: readonly TimedMove[];
}

export type ClientMessage =
  Report | { readonly type: 'ready' | 'resign' } | { readonly type: 'name'; readonly name: string };

/** What a room is for. */
export interface RoomRequest {
  /** The `id` of one of the server's engines. */
  readonly game: string;
  /** The engine's options. A missing `seed` is the server's own, and is told only at the end. */
  readonly options?: object | undefined;
  /** The seconds before a real-time game starts, up to 10: 0 by default. */
  readonly countdown?: number | undefined;
  /** Whether the players may play again: false by default. */
  readonly rematch?: boolean | undefined;
}

/** A room's addresses. Whoever has one has that place, so keep them as secret as passwords. */
export interface RoomLinks {
  /** Names the room to its server and in logs, and opens nothing. */
  readonly id: string;
  readonly seats: readonly string[];
  readonly watch: string;
}

/** The answer to a request for a room, with keys in place of addresses. */
export type LobbyReply = RoomLinks | { readonly error: Fault };

/** The links of a room whose `keys` are for the server at `url`. */
export function linksOf(url: string, { id, seats, watch }: RoomLinks): RoomLinks {
  return { id, seats: seats.map((key) => `${url}/${key}`), watch: `${url}/${watch}` };
}
