/**
 * A server for any engine: `listen` hosts rooms over WebSockets, and a room itself is a pure value
 * that another host can run.
 *
 * @module @recreo/net/server
 */
export type { Ending, Occupant, RoomLinks, RoomRequest } from '../protocol';
export { LIMITS, type Limits } from './limits';
export { listen, type HttpServer, type ListenOptions, type RoomServer } from './listen';
export { openRoom, replayOf, stepRoom, type RoomSettings } from './room';
export type { Room, RoomInput, RoomOutput } from './types';
