import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createRandom, verifyReplay } from '@recreo/core';
import { connect, type RemoteGame } from '@recreo/net';
import { predictMatch } from '@recreo/tetris/predict';
import { engine as versus, type Side } from '@recreo/tetris/versus';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { createBot } from './bot';
import { engine as fiveInARow, LONG_GAME, type Board, type Placing } from './five-in-a-row';
import { createWire, startServer } from './harness';

const ROOMS_A_GAME = 20;
const KILLS = 20;
const DROPS = 1000;
const THINKING_MS = 250;

interface Player {
  readonly game: Pick<RemoteGame, 'connection' | 'room' | 'close'>;
  readonly cut: () => boolean;
  /** Ticks or moves: how far the game has come, and the most by which it ever went back. */
  progress: number;
  lost: number;
}

function track(
  game: Player['game'] & Pick<RemoteGame, 'subscribe'>,
  wire: { cut(): boolean },
  read: () => number,
) {
  const player: Player = { game, cut: () => wire.cut(), progress: 0, lost: 0 };
  game.subscribe(() => {
    // A player goes on alone while the server is away, and that is not counted as played.
    if (game.connection !== 'open') return;
    player.lost = Math.max(player.lost, player.progress - read());
    player.progress = read();
  });
  return player;
}

async function playMatch(url: string): Promise<Player> {
  const wire = createWire();
  const bot = createBot(url);
  const game = await connect(url, {
    predict: predictMatch,
    transport: wire.transport,
    beforeTick() {
      const player = game.seat as Side;
      const move = bot(game.view.players[player]);
      if (move) game.dispatch({ ...move, player });
    },
  });
  return track(game, wire, () => game.view.ticks);
}

/** Each move is dispatched just once, so one that is lost stops the game. */
async function playTurns(url: string): Promise<Player> {
  const wire = createWire();
  const game = await connect<Board, Placing>(url, { transport: wire.transport });
  let last = -1;
  function move(): void {
    const { placed } = game.view;
    const cell = LONG_GAME[placed];
    if (placed % 2 !== game.seat || placed <= last || cell === undefined) return;
    last = placed;
    void setTimeout(THINKING_MS).then(() => game.dispatch({ type: 'place', cell }));
  }
  game.subscribe(move);
  move();
  return track(game, wire, () => game.view.placed);
}

export const faults: Benchmark = {
  name: 'faults',
  about: `matches and turn-based games through ${DROPS} dropped connections and ${KILLS} kill -9`,
  async run() {
    const data = mkdtempSync(join(tmpdir(), 'recreo-bench-'));
    let server = await startServer({ data });
    const port = Number(new URL(server.url).port);
    const rooms = [];
    for (let i = 0; i < 2 * ROOMS_A_GAME; i++) {
      const engine = i % 2 === 0 ? versus : fiveInARow;
      const { id, seats } = await server.call('createRoom', { game: engine.id });
      const players = await Promise.all(seats.map(engine === versus ? playMatch : playTurns));
      rooms.push({ id, engine, players });
    }

    const everyone = rooms.flatMap(({ players }) => players);
    const random = createRandom('faults');
    for (let kill = 0; kill < KILLS; kill++) {
      for (let drops = 0; drops < DROPS / KILLS; drops += Number(random.pick(everyone).cut())) {
        await setTimeout(random.int(30));
      }
      await server.kill();
      server = await startServer({ data, port });
    }

    while (everyone.some(({ game }) => game.connection === 'reconnecting')) await setTimeout(50);
    const reached = rooms.map(({ players }) => players[0]!.progress);
    await setTimeout(2000);
    let stuck = 0;
    let unverified = 0;
    for (const [i, { id, engine, players }] of rooms.entries()) {
      const [{ game, progress }] = players as [Player];
      const isFinished =
        game.room.ending?.reason === 'played' ||
        (engine === fiveInARow && progress === LONG_GAME.length);
      stuck += Number(!isFinished && progress <= reached[i]!);
      unverified += Number(
        !verifyReplay(engine as typeof versus, await server.call('replay', id)).valid,
      );
    }
    for (const { game } of everyone) game.close();
    await server.kill();
    rmSync(data, { recursive: true });

    const mostLost = (clock: string) =>
      Math.max(...everyone.filter(({ game }) => game.room.clock === clock).map(({ lost }) => lost));
    figure('rooms', rooms.length);
    target('rooms that do not go on', stuck, '', { under: 1 });
    target('replays that do not verify', unverified, '', { under: 1 });
    target('acknowledged turns that were lost', mostLost('none'), '', { under: 1 });
    target('the most of a match that a crash took', mostLost('real-time') / 60, 's', { under: 1 });
  },
};
