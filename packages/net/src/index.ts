/**
 * The client of a game that a server holds. It runs in browsers and in Node, and the server is
 * under `/server`.
 *
 * @module @recreo/net
 */
export { connect } from './connect';
export { ConnectionError } from './link';
export type { Ending, Occupant, RoomInfo, RoomLinks, RoomPhase, RoomRequest } from './protocol';
export { requestRoom } from './request-room';
export type { Channel, Transport, TransportListener } from './transport';
export type * from './types';
