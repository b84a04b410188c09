// Tetris matches on any number of processes and machines. Colyseus finds each player an opponent
// and spreads the rooms, through Redis. Inside each of its rooms is one of ours.
//
//   REDIS_URL=redis://127.0.0.1:6379 PORT=2567 node server.js
import { Room, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LIMITS, openRoom, stepRoom } from '@recreo/net/server';
import { engine } from '@recreo/tetris/versus';

/** The close code after which our client does not come back. */
const INVALID = 4000;

class Match extends Room {
  room = openRoom(engine, { rematch: true }, { now: performance.now() });
  maxClients = this.room.seats.length;
  /** The session of each seat. */
  sessions = [];

  onCreate() {
    this.onMessage('recreo', (client, text) => {
      try {
        this.step({ type: 'message', seat: this.seatOf(client), text: String(text) });
      } catch {
        client.leave(INVALID);
      }
    });
    this.setSimulationInterval(() => {
      if (performance.now() >= this.room.wakeAt) this.step({ type: 'time' });
    });
    // Our client takes a long silence for a dead connection.
    this.clock.setInterval(() => this.broadcast('recreo', '{}'), 3000);
  }

  onJoin(client) {
    // A seat that is left is not given to a stranger.
    if (this.sessions.push(client.sessionId) === this.maxClients) void this.lock();
    this.welcome(client);
  }

  async onLeave(client, isForGood) {
    this.step({ type: 'leave', seat: this.seatOf(client) });
    const back = !isForGood && this.allowReconnection(client, LIMITS.awaySeconds);
    await Promise.resolve(back).then(
      (again) => again && this.welcome(again),
      () => undefined,
    );
  }

  seatOf = ({ sessionId }) => this.sessions.indexOf(sessionId);

  welcome(client) {
    client.send('recreo', this.step({ type: 'join', seat: this.seatOf(client) }).welcome);
  }

  step(input) {
    const output = stepRoom(this.room, input, performance.now());
    this.room = output.room;
    for (const { seat, text } of output.messages) {
      this.clients.getById(this.sessions[seat])?.send('recreo', text);
    }
    if (this.room.expired) void this.disconnect();
    return output;
  }
}

const { REDIS_URL, HOST = '127.0.0.1', PORT = '2567' } = process.env;
const server = new Server({
  transport: new WebSocketTransport({ maxPayload: LIMITS.messageBytes }),
  presence: new RedisPresence(REDIS_URL),
  driver: new RedisDriver(REDIS_URL),
  // Whichever process is asked, a player is sent to the one that has the room.
  publicAddress: `${HOST}:${PORT}`,
  greet: false,
});
server.define(engine.id, Match);
await server.listen(Number(PORT), HOST);
console.log(`ws://${HOST}:${PORT}`);
