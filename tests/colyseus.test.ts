// The Colyseus example, as two processes with a Redis between them.
import { join } from 'node:path';
import { verifyReplay } from '@recreo/core';
import { engine } from '@recreo/tetris/versus';
import { expect, it, onTestFinished } from 'vitest';
import { root } from '../scripts/workspace.js';
import { freePort } from './support/ports.js';
import { startServer } from './support/processes.js';
import { findProgram, requirement } from './support/requirements.js';

const redis = requirement('Redis (Debian: redis-server)', findProgram('redis-server'));
const example = join(root, 'apps/examples/colyseus');
const until = (read) => expect.poll(read, { timeout: 60_000 });

async function start(command, args, options) {
  const server = await startServer(command, args, options);
  onTestFinished(server.kill);
  return server.found;
}

it.runIf(redis)('matches the players of two processes, and spreads their rooms', async () => {
  const { findMatch } = await import(join(example, 'client.js'));
  const port = await freePort();
  await start(redis, ['--bind', '127.0.0.1', '--port', port, '--save', ''], {
    ready: /Ready to accept/,
  });
  const servers = [];
  while (servers.length < 2) {
    const env = { REDIS_URL: `redis://127.0.0.1:${port}`, PORT: await freePort() };
    servers.push(
      await start(process.execPath, ['server.js'], { cwd: example, env, ready: /ws:\S+(?=\n)/ }),
    );
  }

  const rooms = [];
  const players = [];
  const hosts = () =>
    new Set(rooms.map(({ connection }) => new URL(connection.transport.ws.url).port));
  // Each process tells Redis of its load about once a second.
  while (hosts().size < 2) {
    for (const server of servers) {
      const index = players.length;
      players.push(await findMatch(server, (room) => (rooms[index] = room)));
      onTestFinished(players[index].close);
    }
    expect(rooms.at(-1).roomId).toBe(rooms.at(-2).roomId);
    await until(() => players.at(-1).room.phase).toBe('playing');
  }

  const [winner, loser] = players.slice(-2);
  expect([winner.seat, loser.seat]).toEqual([0, 1]);
  const dropped = rooms.at(-1);
  dropped.connection.close();
  for (let i = 0; i < 30; i++) loser.dispatch({ type: 'hardDrop', player: 1 });
  await until(() => [winner.status, loser.status]).toEqual(['won', 'won']);
  expect(rooms.at(-1)).not.toBe(dropped);
  expect(verifyReplay(engine, loser.room.ending.replay)).toMatchObject({
    valid: true,
    status: 'won',
  });
});
