import { GameError } from '@recreo/core';
import { errorOfClose } from './link';
import { linksOf, type LobbyReply, type RoomLinks, type RoomRequest } from './protocol';
import { webSocket } from './transport';

/**
 * Asks a server that has a lobby for a room. `url` is the server's, such as `wss://example.org/rooms`.
 *
 * @throws a `GameError` if the server refuses, and a `ConnectionError` if it cannot be asked.
 */
export async function requestRoom(url: string, request: RoomRequest): Promise<RoomLinks> {
  const text = await new Promise<string>((resolve, reject) => {
    const onClose = (code: number, reason: string) => reject(errorOfClose(code, reason));
    webSocket(url, { onMessage: resolve, onClose }).then((socket) => {
      socket.onopen = () => socket.send(JSON.stringify(request));
    }, reject);
  });
  const reply = JSON.parse(text) as LobbyReply;
  if ('error' in reply) throw new GameError(reply.error.code, reply.error.message);
  return linksOf(url.replace(/\/$/, ''), reply);
}
