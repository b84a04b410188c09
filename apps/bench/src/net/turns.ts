// Both servers are played by bare sockets, so that neither figure is that of a client.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { engine, LONG_GAME, type Board } from './five-in-a-row';
import { startServer, type Server } from './harness';
import type { ServerSettings } from './server.tool';

const ROOMS = 50;
const RUNS = 5;

/** The place of the view in a snapshot. A patch that begins with it is a move. */
const VIEW_FIELD = 4;

/** Seats the two players of a room. What it gives plays the game, each move as soon as it is due. */
type Seating = (server: Server, name: string) => Promise<() => Promise<void>>;

const ours: Seating = async (server) => {
  const { seats } = await server.call('createRoom', { game: engine.id });
  const sockets = seats.map((url) => new WebSocket(url));
  await Promise.all(sockets.map((socket) => once(socket, 'message')));
  return async () => {
    const play = (socket: WebSocket, seat: number) =>
      new Promise<void>((resolve) => {
        function move(placed: number): void {
          if (placed === LONG_GAME.length) {
            resolve();
            return;
          }
          if (placed % 2 !== seat) return;
          const moves = [[0, { type: 'place', cell: LONG_GAME[placed] }]];
          socket.send(
            JSON.stringify({ type: 'moves', round: 1, first: placed + 1, tick: 0, moves }),
          );
        }
        let placed = 0;
        socket.on('message', (data: Buffer) => {
          const { patch } = JSON.parse(data.toString()) as { patch?: unknown[] };
          if (patch?.[0] === VIEW_FIELD) move(++placed);
        });
        move(0);
      });
    await Promise.all(sockets.map(play));
    for (const socket of sockets) socket.close();
  };
};

const theirs: Seating = async ({ url }, name) => {
  const sockets = await Promise.all(
    ['0', '1'].map(async (player) => {
      const socket = io(url, { transports: ['websocket'], forceNew: true });
      socket.emit('sync', name, player, undefined, 2);
      await new Promise((resolve) => socket.once('sync', resolve));
      return socket;
    }),
  );
  return async () => {
    const play = (socket: (typeof sockets)[number], seat: number) =>
      new Promise<void>((resolve) => {
        function move(placed: number): void {
          if (placed === LONG_GAME.length) {
            resolve();
            return;
          }
          if (placed % 2 !== seat) return;
          const payload = { type: 'place', args: [LONG_GAME[placed]], playerID: String(seat) };
          socket.emit('update', { type: 'MAKE_MOVE', payload }, placed, name, String(seat));
        }
        socket.on('update', (_, { G }: { G: Board }) => move(G.placed));
        move(0);
      });
    await Promise.all(sockets.map(play));
    for (const socket of sockets) socket.close();
  };
};

/** The best of several runs: moves a second, and moves for each second of the server's work. */
async function measure(seat: Seating, settings: ServerSettings) {
  const server = await startServer(settings);
  const best = { byClock: 0, byWork: 0 };
  for (let run = 0; run < RUNS; run++) {
    const games = [];
    for (let room = 0; room < ROOMS; room++) games.push(await seat(server, `${run}-${room}`));
    const before = await server.call('measure');
    const start = performance.now();
    await Promise.all(games.map((play) => play()));
    const seconds = (performance.now() - start) / 1000;
    const { cpuSeconds } = await server.call('measure');
    const moves = ROOMS * LONG_GAME.length;
    best.byClock = Math.max(best.byClock, moves / seconds);
    best.byWork = Math.max(best.byWork, moves / (cpuSeconds - before.cpuSeconds));
  }
  await server.kill();
  return best;
}

export const turns: Benchmark = {
  name: 'turns',
  about: `five in a row in ${ROOMS} rooms at once, beside boardgame.io's server`,
  async run() {
    const data = mkdtempSync(join(tmpdir(), 'recreo-bench-'));
    const rates = {
      'Recreo, in memory': await measure(ours, {}),
      'Recreo, writing each move': await measure(ours, { data }),
      'boardgame.io, in memory': await measure(theirs, { peer: true }),
    };
    rmSync(data, { recursive: true });
    for (const [name, { byClock, byWork }] of Object.entries(rates)) {
      figure(name, byClock, 'moves/s');
      figure('  for each second of its work', byWork, 'moves');
    }
    const [inMemory, , peer] = Object.values(rates).map(({ byClock }) => byClock);
    target('in memory, beside the peer', inMemory! / peer!, 'times', {
      atLeast: 5,
    });
  },
};
