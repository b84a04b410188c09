// Both servers are played by bare sockets, so that neither figure is that of a client.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { engine, LONG_GAME } from './five-in-a-row';
import { startServer, type Server } from './harness';
import type { ServerSettings } from './server.tool';

const ROOMS = 50;
const RUNS = 5;

/** The place of the view in a snapshot. A patch that begins with it is a move. */
const VIEW_FIELD = 4;

/** A player's socket. `listen` calls back after each move of either player. */
interface Seat {
  readonly listen: (onMove: () => void) => void;
  readonly send: (placed: number) => void;
  readonly close: () => void;
}

/** Seats the two players of a new room. */
type Seating = (server: Server, name: string) => Promise<Seat[]>;

const ours: Seating = async (server) => {
  const { seats } = await server.call('createRoom', { game: engine.id });
  const sockets = seats.map((url) => new WebSocket(url));
  await Promise.all(sockets.map((socket) => once(socket, 'message')));
  return sockets.map((socket) => ({
    listen(onMove) {
      socket.on('message', (data: Buffer) => {
        const { patch } = JSON.parse(data.toString()) as { patch?: unknown[] };
        if (patch?.[0] === VIEW_FIELD) onMove();
      });
    },
    send(placed) {
      const moves = [[0, { type: 'place', cell: LONG_GAME[placed] }]];
      socket.send(JSON.stringify({ type: 'moves', round: 1, first: placed + 1, tick: 0, moves }));
    },
    close: () => socket.close(),
  }));
};

const theirs: Seating = ({ url }, name) =>
  Promise.all(
    ['0', '1'].map(async (playerID): Promise<Seat> => {
      const socket = io(url, { transports: ['websocket'], forceNew: true });
      socket.emit('sync', name, playerID, undefined, 2);
      await new Promise((resolve) => socket.once('sync', resolve));
      return {
        listen: (onMove) => socket.on('update', onMove),
        send(placed) {
          const payload = { type: 'place', args: [LONG_GAME[placed]], playerID };
          socket.emit('update', { type: 'MAKE_MOVE', payload }, placed, name, playerID);
        },
        close: () => socket.close(),
      };
    }),
  );

/** Plays the long game, each move as soon as it is due. */
async function play(seats: readonly Seat[]): Promise<void> {
  const playSeat = ({ listen, send }: Seat, side: number) =>
    new Promise<void>((resolve) => {
      let placed = 0;
      listen(() => {
        if (++placed === LONG_GAME.length) resolve();
        else if (placed % 2 === side) send(placed);
      });
      if (side === 0) send(placed);
    });
  await Promise.all(seats.map(playSeat));
  for (const seat of seats) seat.close();
}

/** The best of several runs: moves a second, and moves for each second of the server's work. */
async function measure(seat: Seating, settings: ServerSettings) {
  const server = await startServer(settings);
  const best = { byClock: 0, byWork: 0 };
  for (let run = 0; run < RUNS; run++) {
    const games = [];
    for (let room = 0; room < ROOMS; room++) games.push(await seat(server, `${run}-${room}`));
    const before = await server.call('measure');
    const start = performance.now();
    await Promise.all(games.map(play));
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
