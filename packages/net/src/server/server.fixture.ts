// Real servers and sockets on loopback, which end with their test.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { engine as arkanoid } from '@recreo/arkanoid';
import { engine as minesweeper } from '@recreo/minesweeper';
import { engine as samegame } from '@recreo/samegame';
import { engine as tetris } from '@recreo/tetris';
import { engine as versus } from '@recreo/tetris/versus';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { cards } from '../cards.fixture';
import { connect } from '../connect';
import { webSocket } from '../transport';
import { listen } from './listen';

export const until = (read) => expect.poll(read, { timeout: 60_000, interval: 10 });

export async function serve(options = {}) {
  const errors = [];
  const games = [cards, versus, minesweeper, tetris, samegame, arkanoid];
  const server = await listen({
    games,
    onError: ({ message }) => errors.push(message),
    ...options,
  });
  onTestFinished(server.close);
  return Object.assign(server, { errors });
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A client that keeps all it receives and is told, and whose connection can be cut or made deaf. */
export async function player(url, options = {}) {
  const extras = { texts: [], changes: [], isDeaf: false, cut: () => undefined };
  async function transport(address, listener) {
    const onMessage = (text) => {
      extras.texts.push(text);
      if (!extras.isDeaf) listener.onMessage(text);
    };
    const socket = await webSocket(address, { ...listener, onMessage });
    extras.cut = () => {
      extras.isDeaf = false;
      socket.close();
    };
    return socket;
  }
  const game = await connect(url, { ...options, transport });
  game.subscribe((change) => extras.changes.push(change));
  onTestFinished(game.close);
  return Object.assign(game, { wire: extras });
}

export const eventsOf = ({ wire }) => wire.changes.flatMap(({ events }) => events);

/** A bare socket. `closed` gives its close code, and `opened` rejects if the handshake is refused. */
export function bareSocket(url, options) {
  const socket = new WebSocket(url, options);
  onTestFinished(() => socket.terminate());
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => undefined));
  return Object.assign(socket, { closed, opened: once(socket, 'open') });
}
