import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { engine, type MatchAction, type Side } from '@recreo/tetris/versus';
import { WebSocket } from 'ws';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { createBot } from './bot';
import { percentile, startServer } from './harness';

const MATCHES = 300;
/** What `docs/serving.md` advises for a busy server. */
const BUSY_FLAGS = ['--max-semi-space-size=64'];
/** The matches begin one by one over this time, as the server's code is compiled. */
const WARM_SECONDS = 30;
const SECONDS = 30;
const SCRIPTS = 10;
const FRAME_MS = 1000 / 60;

type Script = readonly (readonly [tick: number, move: MatchAction])[];

/** The moves of each side in a match between bots that outlasts the run. */
function recordMatch(name: number) {
  for (let attempt = 0; ; attempt++) {
    const options = { seed: `${name} ${attempt}`, garbageDelay: 60 };
    const sides = [0, 1].map((side) => ({
      bot: createBot(`${name} ${side}`),
      script: [] as [number, MatchAction][],
    }));
    let state = engine.initialize(options);
    for (let tick = 0; tick < 60 * (WARM_SECONDS + SECONDS + 5); tick++) {
      sides.forEach(({ bot, script }, side) => {
        // The sides are out of step, as people are.
        const move = tick >= 15 * side && bot(engine.viewFor!(state, side).players[side]!);
        if (!move) return;
        script.push([tick, { ...move, player: side as Side }]);
        state = engine.step(state, script.at(-1)![1]);
      });
      state = engine.step(state, { type: 'tick' });
    }
    if (engine.status(state) === 'playing')
      return { options, scripts: sides.map(({ script }) => script) };
  }
}

/** Sends what our client would, but reads no view: 600 real ones would leave the server no core. */
function playScript(socket: WebSocket, script: Script, waits: number[]): void {
  const start = performance.now();
  let next = 0;
  let sentAt: number | undefined;
  let reportMs = 100;
  socket.on('message', (data: Buffer) => {
    if (data.includes('{"reportMs":'))
      ({ reportMs } = JSON.parse(data.toString()) as { reportMs: number });
    else if (sentAt !== undefined) waits.push(performance.now() - sentAt);
    sentAt = undefined;
  });
  void (async () => {
    while (socket.readyState === socket.OPEN) {
      await setTimeout(reportMs);
      const tick = Math.floor((performance.now() - start) / FRAME_MS);
      const first = next;
      while (next < script.length && script[next]![0] <= tick) next++;
      sentAt ??= performance.now();
      socket.send(
        JSON.stringify({
          type: 'moves',
          round: 1,
          first: first + 1,
          tick,
          moves: script.slice(first, next),
        }),
      );
    }
  })();
}

async function startSeat(url: string, script: Script, waits: number[]): Promise<void> {
  const socket = new WebSocket(url).on('error', () => undefined);
  await once(socket, 'message');
  socket.send('{"type":"ready"}');
  socket.on('message', function awaitStart(data: Buffer) {
    if (!data.includes('"playing"')) return;
    socket.off('message', awaitStart);
    playScript(socket, script, waits);
  });
}

async function host(matches: readonly ReturnType<typeof recordMatch>[], flags: string[]) {
  const data = mkdtempSync(join(tmpdir(), 'recreo-bench-'));
  const server = await startServer({ data }, flags);
  const isPinned = spawnSync('taskset', ['-a', '-p', '-c', '0', String(server.pid)]).status === 0;
  await server.call('watchTicks');
  const rooms = [];
  for (let i = 0; i < MATCHES; i++) {
    const { options, scripts } = matches[i % SCRIPTS]!;
    rooms.push({ scripts, ...(await server.call('createRoom', { game: engine.id, options })) });
  }
  const waits: number[] = [];
  for (const { seats, scripts } of rooms) {
    for (const [side, url] of seats.entries()) void startSeat(url, scripts[side]!, waits);
    await setTimeout((1000 * WARM_SECONDS) / MATCHES);
  }

  const before = await server.call('measure');
  waits.length = 0;
  await setTimeout(SECONDS * 1000);
  const { cpuSeconds, lateness } = await server.call('measure');
  const slowAnswer = percentile(waits, 0.99);
  const replays = [];
  for (const { id } of rooms) replays.push(await server.call('replay', id));
  await server.kill();
  rmSync(data, { recursive: true });

  const drops = replays.flatMap(({ actions }) => actions.filter(({ type }) => type === 'hardDrop'));
  const seconds = replays.reduce((sum, { result }) => sum + result.ticks! / 60, 0);
  const playing = replays.filter(({ status }) => status === 'playing');
  target(
    `matches still in play, under ${flags.join(' ') || "Node's defaults"}`,
    playing.length,
    '',
    { atLeast: MATCHES },
  );
  figure('pieces a second, for each player', drops.length / seconds / 2);
  const share = (100 * (cpuSeconds - before.cpuSeconds)) / SECONDS;
  figure(`the server's use of a core${isPinned ? ', to which it is pinned' : ''}`, share, '%');
  target('lateness of a tick, at the 99th percentile', percentile(lateness, 0.99), 'ms', {
    under: FRAME_MS,
  });
  figure("a report's answer, at the 99th percentile", slowAnswer, 'ms');
}

export const load: Benchmark = {
  name: 'load',
  about: 'matches at two pieces a second a side, on a server that writes them to disk',
  async run() {
    const matches = Array.from({ length: SCRIPTS }, (_, i) => recordMatch(i));
    for (const flags of [BUSY_FLAGS, []]) await host(matches, flags);
  },
};
