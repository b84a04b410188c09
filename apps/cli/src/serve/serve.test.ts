import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, requestRoom } from '@recreo/net';
import { expect, it, onTestFinished } from 'vitest';
import { recreo, startRecreo, tempFolder } from '../common/command.fixture';

const until = (read) => expect.poll(read, { timeout: 60_000, interval: 10 });

async function start(cwd, ...flags) {
  const server = startRecreo(['serve', '--port', 0, ...flags], { cwd });
  let output = '';
  server.child.stdout.on('data', (text) => (output += text));
  await once(server.child.stderr, 'data');
  await until(() => output).toContain('Rooms:');
  const [url] = /ws:\S+/.exec(output);
  return { ...server, url, port: new URL(url).port };
}

it('keeps every acknowledged move through kill -9, and prints no key', async () => {
  const cwd = tempFolder();
  let server = await start(cwd);
  expect(server.url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
  const room = await requestRoom(server.url, {
    game: 'minesweeper',
    options: { rows: 9, columns: 30, mines: 9 },
  });
  const game = await connect(room.seats[0]);
  onTestFinished(game.close);

  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 30; column++) game.dispatch({ type: 'flag', row, column });
    await until(() => game.view.flags).toBeGreaterThan(30 * row);
    server.child.kill('SIGKILL');
    await server.finished;
    server = await start(cwd, '--port', server.port);
  }
  await until(() => [game.connection, game.pending]).toEqual(['open', 0]);
  game.resign();
  await until(() => game.room.ending?.replay.actions).toHaveLength(90);
  expect([game.view.flags, readdirSync(join(cwd, 'rooms'))]).toEqual([90, [`${room.id}.jsonl`]]);

  server.child.kill('SIGTERM');
  const { stdout, stderr } = await server.finished;
  expect(stdout + stderr).not.toMatch(/[\da-f]{32}/);
});

it('serves the top of a site, and tells its pages of the rooms', async () => {
  const cwd = tempFolder({
    'index.html': '<head></head>',
    'a.js': '1',
    'a.json': '1',
    '.a.js': '1',
  });
  mkdirSync(join(cwd, 'deep'));
  writeFileSync(join(cwd, 'deep/b.js'), '1');
  const { port } = await start(cwd, '--site', '.');
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  expect(await (await get('/?lang=es')).text()).toContain('<head><meta name="recreo-rooms"');
  const paths = ['/a.js', '/a.json', '/.a.js', '/deep/b.js', '/deep%2Fb.js', '/b.js'];
  expect(await Promise.all(paths.map(async (path) => (await get(path)).status))).toEqual([
    200, 404, 404, 404, 404, 404,
  ]);

  const second = recreo(['serve', '--port', port], { cwd });
  expect(second).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use: give another --port'),
  });
});

it.each([
  [['--site', 'nowhere'], 'No such file or directory'],
  [['--data', 'file'], 'file: '],
  [['--engine', 'nothing.mjs'], 'does not load'],
  [['--origin', 'example.org'], 'such as https://example.org'],
  [['--limits', '{"room":1}'], '"room"'],
])('refuses %j in one line', (flags, fault) => {
  const { status, stderr } = recreo(['serve', '--port', 0, ...flags], {
    cwd: tempFolder({ file: '' }),
  });
  expect([status > 0, stderr.trim().split('\n')]).toEqual([true, [expect.stringContaining(fault)]]);
});
