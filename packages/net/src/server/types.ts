import type { AnyEngine } from '@recreo/core';
import type { Ending, Fault, Occupant, RoomInfo, RoomRequest } from '../protocol';
import type { Limits } from './limits';
import type { Round } from './round';

export interface Seat extends Occupant {
  /** Absent while it is present, and until it has been. */
  readonly leftAt: number | undefined;
  /** The number of the last move that was received from it. */
  readonly ack: number;
  /** The tick before which it will make no more moves. */
  readonly confirmed: number;
  /** The size of its moves in this game, and the names of their fields. */
  readonly bytes: number;
  readonly fields: readonly string[];
}

/** What a snapshot is made from. It keeps the state, since a view takes many times the memory. */
export interface Moment {
  readonly time: number;
  readonly info: RoomInfo;
  readonly now: number;
  readonly state: unknown;
  readonly tick: number;
  readonly ack: number;
}

/** A seat, or all the watchers: what they were last told, and what they have yet to be. */
export interface Audience {
  readonly told: Moment | undefined;
  readonly events: readonly unknown[];
  readonly errors: readonly Fault[];
}

/** A room at one moment, as an immutable value. Times are in milliseconds, by any steady clock. */
export interface Room {
  readonly engine: AnyEngine;
  readonly seats: readonly Occupant[];
  /** `null` while a game goes on. */
  readonly ending: Ending | null;
  /** When it next needs a `time` input. */
  readonly wakeAt: number;
  /** Whether it has been idle for too long, so that its host should forget it. */
  readonly expired: boolean;
}

/** All that a room holds, of which `Room` is the public part. */
export interface RoomState extends Room {
  readonly limits: Limits;
  readonly request: RoomRequest;
  readonly secret: string;
  readonly clock: RoomInfo['clock'];
  readonly phase: RoomInfo['phase'];
  readonly round: Round;
  readonly seats: readonly Seat[];
  readonly watchers: number;
  /** One for each seat, and then the watchers'. */
  readonly audiences: readonly Audience[];
  /** The time of the latest input. */
  readonly now: number;
  /** When the clock was at tick 0, or will be. */
  readonly origin: number;
  readonly activeAt: number;
}

/** What happens to a room. A `seat` of `null` is one of the watchers. */
export type RoomInput =
  | { readonly type: 'join' | 'leave'; readonly seat: number | null }
  | { readonly type: 'message'; readonly seat: number | null; readonly text: string }
  | { readonly type: 'time' };

/** The next room, and what its host is to do. */
export interface RoomOutput {
  readonly room: Room;
  /** Each is for a seat, or for all the watchers. They are not for a connection that is joining. */
  readonly messages: readonly { readonly seat: number | null; readonly text: string }[];
  /** After a `join`: the first message of the new connection. */
  readonly welcome?: string | undefined;
  /** What the engine threw, if that has just ended the game. */
  readonly failure?: unknown;
}
