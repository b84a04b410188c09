import type { Predictor, Status, Tagged } from '@recreo/core';
import type { RoomInfo } from './protocol';
import type { Transport } from './transport';

/** An action of a game whose types are not known. */
export type AnyAction = Tagged & Readonly<Record<string, unknown>>;

/** How a client plays. */
export interface ConnectOptions<View, Action, Event> {
  /** Shows each move and tick at once. Without it, the view is the server's last. */
  readonly predict?: Predictor<View, Action, Event> | undefined;
  /** What the others see, cut to 24 characters. */
  readonly name?: string | undefined;
  /** Whether a real-time game may start as soon as all are there, or only after `ready()`: true by default. */
  readonly ready?: boolean;
  /** Called before each tick of a real-time game, to dispatch what held keys ask for. */
  readonly beforeTick?: (this: void) => void;
  /** A WebSocket by default. */
  readonly transport?: Transport;
}

/** What a subscriber is told. */
export interface RemoteChange<Event> {
  /**
   * - `move`, `tick`: this client went ahead of the server.
   * - `update`: the server has spoken, or the `connection` has changed.
   * - `start`: a rematch has begun.
   */
  readonly cause: 'move' | 'tick' | 'update' | 'start';
  /** Each event comes once: when it is predicted, or else from the server. */
  readonly events: readonly Event[];
  /** A `GameError` for a move that the server refused, or the `ConnectionError` that closed the game. */
  readonly error?: Error;
}

/** A seat in a room, or a watcher's place. Its properties are always current. */
export interface RemoteGame<View = unknown, Action = AnyAction, Event = unknown> {
  /** `null` for a watcher. */
  readonly seat: number | null;
  /** What this seat may know, with its own moves if they can be predicted. */
  readonly view: View;
  /** The engine's status, once the end is final. `ended` if the game stopped short of that. */
  readonly status: Status;
  /** The same object until something in it changes. */
  readonly room: RoomInfo;
  readonly connection: 'open' | 'reconnecting' | 'closed';
  /** How many moves the server has yet to acknowledge. */
  readonly pending: number;

  /** Plays a move. It is kept until it can be sent, and reaches the game once. */
  dispatch(this: void, action: Action): void;
  /** Brings the view up to the clock, and gives how far into the next tick that is, from 0 to 1. Call it on each frame. */
  advance(this: void): number;
  /** Agrees to start, or to a rematch. */
  ready(this: void): void;
  resign(this: void): void;
  rename(this: void, name: string): void;
  /** Calls `listener` after each change, and returns what undoes that. */
  subscribe(this: void, listener: (change: RemoteChange<Event>) => void): () => void;
  /** Leaves. The seat's URL leads back, until it forfeits. */
  close(this: void): void;
}
