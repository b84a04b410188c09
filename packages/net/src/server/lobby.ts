// Rooms for whoever asks.
import { GameError } from '@recreo/core';
import { parseJson } from '@recreo/core/authoring';
import type { LobbyReply } from '../protocol';
import type { Directory } from './directory';
import type { Limits } from './limits';
import { checkRequest } from './messages';
import type { Peer } from './peers';

/** Opens the room that a client asks for, or says why not. */
export function answerRequest(
  text: string,
  peer: Peer,
  rooms: Directory,
  limits: Limits,
): LobbyReply {
  try {
    const request = checkRequest(parseJson(text, 'invalid-options'));
    if (request.options && 'seed' in request.options) {
      throw new GameError(
        'invalid-options',
        'The server chooses the seed, so that no player has it.',
      );
    }
    if (peer.rooms >= limits.roomsPerAddress) {
      throw new GameError('over-budget', `One address may have ${limits.roomsPerAddress} rooms.`);
    }
    const keys = rooms.create(request, () => peer.rooms--);
    peer.rooms++;
    return keys;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}
