// The server of the network benchmarks, in a process of its own: ours, or boardgame.io's.
import { createRequire } from 'node:module';
import { listen, type RoomRequest } from '@recreo/net/server';
import { engine as versus } from '@recreo/tetris/versus';
import { EMPTY, engine as fiveInARow, place, type Board } from './five-in-a-row';

export interface ServerSettings {
  readonly port?: number;
  readonly data?: string;
  /** Runs boardgame.io in place of ours. */
  readonly peer?: boolean;
}

const TICK_MS = 1000 / 60;

const { port = 0, data, peer } = JSON.parse(process.argv[2]!) as ServerSettings;

/** How late each tick of a 60 Hz clock in this process has been handled. */
let lateness: number[] = [];

function watchTicks(): void {
  let due = performance.now() + TICK_MS;
  (function tick() {
    for (const now = performance.now(); due <= now; due += TICK_MS) lateness.push(now - due);
    setTimeout(tick, Math.ceil(due - performance.now()));
  })();
}

/** Its best setting: no history for undo, and rooms in memory. Its `deltaState` is far slower on this board. */
async function startPeer(): Promise<string> {
  const { Server } = createRequire(import.meta.url)(
    'boardgame.io/server',
  ) as typeof import('boardgame.io/server');
  const game = {
    name: fiveInARow.id,
    setup: () => EMPTY,
    moves: { place: ({ G }: { G: Board }, cell: number) => place(G, cell) },
    turn: { maxMoves: 1 },
    endIf: ({ G }: { G: Board }) => G.isWon,
    disableUndo: true,
  };
  const server = Server({ games: [game], origins: [] });
  const { appServer } = await server.run({ port: { port, host: '127.0.0.1' } as never });
  return `ws://127.0.0.1:${(appServer.address() as { port: number }).port}/${game.name}`;
}

// The turn-based players move as fast as they can.
const limits = { messagesPerSecond: 1e6, millisecondsPerSecond: 1000, rooms: 1e6 };
const rooms = peer ? undefined : await listen({ games: [versus, fiveInARow], port, data, limits });

const calls = {
  createRoom: (request: RoomRequest) => rooms!.createRoom(request),
  replay: (id: string) => rooms!.replay(id),
  watchTicks,
  /** The seconds of work so far, and the lateness since the last call. */
  measure() {
    const { user, system } = process.cpuUsage();
    const measured = { cpuSeconds: (user + system) / 1e6, lateness };
    lateness = [];
    return measured;
  },
};

export type Calls = typeof calls;

process.on('disconnect', () => process.exit());
process.on('message', ([name, argument]: [keyof Calls, never]) => {
  void Promise.resolve(calls[name](argument)).then((answer) => process.send!([answer]));
});
process.send!([peer ? await startPeer() : rooms!.url]);
