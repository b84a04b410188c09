// Our client over Colyseus's connection, with its prediction and its reconnecting as ever.
import { connect } from '@recreo/net';
import { predictMatch } from '@recreo/tetris/predict';
import { Client } from 'colyseus.js';

/** Joins whoever is waiting at any of the servers, or else waits. `onRoom` is given each of Colyseus's rooms. */
export function findMatch(server, onRoom = () => undefined) {
  let token;

  async function transport(url, { onMessage, onClose }) {
    const client = new Client(url);
    const room = await (token ? client.reconnect(token) : client.joinOrCreate('tetris-versus'));
    token = room.reconnectionToken;
    room.onMessage('recreo', onMessage);
    room.onLeave(onClose);
    onRoom(room);
    return { send: (text) => room.send('recreo', text), close: () => void room.leave(false) };
  }

  return connect(server, { transport, predict: predictMatch });
}
