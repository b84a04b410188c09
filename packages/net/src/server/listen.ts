import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { GameError, type AnyEngine, type Replay } from '@recreo/core';
import { checkOptions, mistake, show } from '@recreo/core/authoring';
import { linksOf, type Ending, type RoomLinks, type RoomRequest } from '../protocol';
import { Directory } from './directory';
import { Gateway, refuse } from './gateway';
import { LIMITS, limitsWith, LOBBY_LIMITS, type Limits } from './limits';
import { checkRequest } from './messages';
import { replayOf } from './room';

/** A server of `node:http` or `node:https`. It is described here so that no user needs Node's types. */
export interface HttpServer {
  address(): unknown;
  closeAllConnections(): void;
}

/** How a server is set up. */
export interface ListenOptions {
  /** The engines that its rooms may play. */
  readonly games: readonly AnyEngine[];
  /** `127.0.0.1` by default, which only this machine can reach. */
  readonly host?: string;
  /** Any free one by default. */
  readonly port?: number;
  /** An HTTP server of yours to share, in place of `host` and `port`. You start and close it. */
  readonly server?: HttpServer;
  /** Where on the server the rooms are: `/rooms` by default. */
  readonly path?: string;
  /** That place as players reach it, such as `wss://example.org/rooms` behind a proxy. */
  readonly url?: string;
  /** A folder for this server alone, in which its rooms outlive it. */
  readonly data?: string | undefined;
  /** Lets anyone open a room with `requestRoom`: false by default. */
  readonly lobby?: boolean;
  /** Other sites whose pages may connect, such as `https://example.org`. `*` is any. */
  readonly origins?: readonly string[];
  readonly limits?: Partial<Limits>;
  /** Called once for each game that ends, with the id of its room. */
  readonly onEnd?: (this: void, id: string, ending: Ending) => void;
  /** Called when an engine throws or a room's file fails. By default, the process warns. */
  readonly onError?: (this: void, error: Error) => void;
}

/** A server that is running. */
export interface RoomServer {
  /** Where its rooms are, for `requestRoom`. */
  readonly url: string;
  /** Opens a room. It rejects with a `GameError` if the request is not valid or passes a limit. */
  createRoom(this: void, request: RoomRequest): Promise<RoomLinks>;
  /** A room's latest game, as far as it is settled. It has the seed, so show it only once that is over. */
  replay(this: void, id: string): Promise<Replay>;
  /** Stops. Clients go on trying to reconnect, and rooms in `data` are there for the next server. */
  close(this: void): Promise<void>;
}

const OPTIONS = 'games host port server path url data lobby origins limits onEnd onError';

/** Hosts rooms over WebSockets. */
export async function listen(options: ListenOptions): Promise<RoomServer> {
  checkOptions(options, OPTIONS.split(' '));
  const { games, host = '127.0.0.1', port = 0, path = '/rooms', data } = options;
  const { lobby = false, origins = [], onEnd = () => undefined } = options;
  const onError = options.onError ?? ((error: Error) => process.emitWarning(error));
  const limits = limitsWith(options.limits, lobby ? LOBBY_LIMITS : LIMITS);
  checkGames(games);
  checkOrigins(origins);
  if (!path.startsWith('/')) throw mistake('invalid-options', 'path', 'such as "/rooms"', path);

  const server =
    (options.server as Server | undefined) ??
    createServer((_, response) => response.writeHead(404).end());
  // First, so that a second server on this port fails before it touches the folder.
  if (!options.server) await once(server.listen(port, host), 'listening');
  const rooms = new Directory({ games, limits, data, onEnd, onError });
  const gateway = new Gateway(rooms, { origins, lobby, limits, onError });
  const base = path.replace(/\/$/, '');

  function onUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [target = ''] = (request.url ?? '').split('?');
    if (`${target}/`.startsWith(`${base}/`)) {
      gateway.upgrade(request, stream, head, target.slice(base.length + 1));
    } else if (server.listenerCount('upgrade') === 1) refuse(stream, 404);
  }

  async function close(): Promise<void> {
    server.off('upgrade', onUpgrade);
    rooms.close();
    await gateway.close();
    if (options.server) return;
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  }

  try {
    rooms.restore();
  } catch (error) {
    await close();
    throw error;
  }
  server.on('upgrade', onUpgrade);

  const url = () => options.url?.replace(/\/$/, '') ?? addressOf(server) + base;
  return {
    get url() {
      return url();
    },
    createRoom: (request) => attempt(() => linksOf(url(), rooms.create(checkRequest(request)))),
    replay: (id) =>
      attempt(() => {
        const hosted = rooms.byId(id);
        if (!hosted) throw new GameError('invalid-argument', `There is no room ${show(id)}.`);
        return replayOf(hosted.room);
      }),
    close,
  };
}

const attempt = <T>(run: () => T) => new Promise<T>((resolve) => resolve(run()));

function checkGames(games: unknown): void {
  const isEngine = (game?: Partial<AnyEngine>) => typeof game?.transition === 'function';
  if (Array.isArray(games) && games.every(isEngine)) return;
  throw new GameError('invalid-options', 'games must be a list of engines.');
}

/** A browser sends no path, not even a slash, so an origin with one would let nobody in. */
function checkOrigins(origins: unknown): void {
  const isOrigin = (text: string) => /^(\*|null|[\w+.-]+:\/\/[^/]+)$/.test(text);
  if (Array.isArray(origins) && origins.every(isOrigin)) return;
  throw mistake('invalid-options', 'origins', 'such as ["https://example.org"]', origins);
}

function addressOf(server: Server): string {
  const bound = server.address();
  if (bound === null || typeof bound === 'string') {
    throw new GameError(
      'invalid-options',
      'The server has no port yet: start it, or give its url.',
    );
  }
  const { address, port } = bound;
  const isAnywhere = address === '::' || address === '0.0.0.0';
  return `ws://${isAnywhere ? 'localhost' : address.includes(':') ? `[${address}]` : address}:${port}`;
}
