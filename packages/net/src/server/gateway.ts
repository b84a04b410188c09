// Takes WebSockets from an HTTP server, and leads each to its room or to the lobby.
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { CLOSE_CODES, type ServerMessage } from '../protocol';
import { Connection } from './connection';
import type { Directory } from './directory';
import { TRY_LATER } from './hosted-room';
import type { Limits } from './limits';
import { answerRequest } from './lobby';
import { isOriginAllowed, Peers, type Peer } from './peers';

/** What a handshake is charged. */
const HANDSHAKE_MS = 2;

/** How long clients have to answer a server that is stopping. */
const GOODBYE_MS = 200;

/** Each connection is pinged in its own time, so that thousands are not pinged at once. */
const CHECK_MS = 100;

const NORMAL_CLOSE = 1000;

export interface GatewayOptions {
  readonly origins: readonly string[];
  readonly lobby: boolean;
  readonly limits: Limits;
  onError(this: void, error: Error): void;
}

export function refuse(socket: Duplex, status: number): void {
  socket.on('error', () => undefined);
  const response = `HTTP/1.1 ${status} ${STATUS_CODES[status]!}\r\nConnection: close\r\n\r\n`;
  socket.end(response, () => socket.destroy());
}

export class Gateway {
  private readonly sockets: WebSocketServer;
  private readonly peers: Peers;
  /** Each with whether it is in a room. */
  private readonly connections = new Map<Connection, boolean>();
  private readonly timer = setInterval(() => this.keepAlive(), CHECK_MS);

  constructor(
    private readonly rooms: Directory,
    private readonly options: GatewayOptions,
  ) {
    // To `ws`, 0 is no limit.
    const maxPayload = Math.max(1, options.limits.messageBytes);
    this.sockets = new WebSocketServer({ noServer: true, maxPayload });
    this.peers = new Peers(options.limits);
  }

  /** `key` is empty for the lobby. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, key: string): void {
    const peer = this.peers.of(request);
    const status = this.refusalOf(request, peer);
    if (status) {
      refuse(stream, status);
      return;
    }
    peer.time.spend(HANDSHAKE_MS);
    this.sockets.handleUpgrade(request, stream, head, (socket) =>
      key ? this.enterRoom(socket, peer, key) : this.enterLobby(socket, peer),
    );
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    const late = setTimeout(
      () => this.connections.forEach((_, each) => each.terminate()),
      GOODBYE_MS,
    );
    await new Promise((resolve) => this.sockets.close(resolve));
    clearTimeout(late);
  }

  private refusalOf(request: IncomingMessage, peer: Peer): number | undefined {
    const { origins, limits } = this.options;
    if (!isOriginAllowed(request, origins)) return 403;
    if (this.connections.size >= limits.connections) return 503;
    return peer.connections >= limits.connectionsPerAddress || peer.time.wait > 0 ? 429 : undefined;
  }

  private enterRoom(socket: WebSocket, peer: Peer, key: string): void {
    const place = this.rooms.byKey(key);
    const receive = (text: string): void => place?.room.receive(place.seat, connection, text);
    const connection = this.track(socket, peer, place !== undefined, receive);
    // After the handshake, since a page is not told why one failed.
    if (!place) {
      connection.close(CLOSE_CODES.unknown, 'There is no such room, or it has expired.');
      return;
    }
    socket.on('close', () => place.room.leave(place.seat, connection));
    connection.charge(() => place.room.join(place.seat, connection));
  }

  private enterLobby(socket: WebSocket, peer: Peer): void {
    const { lobby, limits, onError } = this.options;
    const connection = this.track(socket, peer, false, (text) => {
      try {
        connection.send(JSON.stringify(answerRequest(text, peer, this.rooms, limits)));
        connection.close(NORMAL_CLOSE, '');
      } catch (cause) {
        connection.close(TRY_LATER, 'The room could not be opened.');
        onError(new Error(`A room could not be opened: ${String(cause)}`, { cause }));
      }
    });
    if (!lobby) connection.close(CLOSE_CODES.unknown, 'This server has no lobby.');
  }

  private track(socket: WebSocket, peer: Peer, isInRoom: boolean, receive: (text: string) => void) {
    const connection = new Connection(socket, peer, this.options.limits, receive);
    this.connections.set(connection, isInRoom);
    peer.connections++;
    socket.on('close', () => {
      this.connections.delete(connection);
      peer.connections--;
    });
    return connection;
  }

  private keepAlive(): void {
    this.peers.forgetIdle();
    const now = performance.now();
    const message = JSON.stringify({ reportMs: this.rooms.reportMs() } satisfies ServerMessage);
    for (const [connection, isInRoom] of this.connections) {
      connection.keepAlive(isInRoom ? message : undefined, now);
    }
  }
}
