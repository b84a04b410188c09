import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { verifyReplay } from '@recreo/core';
import { engine as versus } from '@recreo/tetris/versus';
import { expect, it } from 'vitest';
import { cards, PLAY } from '../cards.fixture';
import { Journal, readJournal } from './journal';
import { LIMITS } from './limits';
import { player, serve, tempFolder, until } from './server.fixture';
import { openTable } from './table.fixture';

const SAMPLE = readFileSync(new URL('../../samples/room-1.jsonl', import.meta.url), 'utf8');

/** The server stops, and another opens a copy of its folder as it was just before. */
async function restart(server, data, options = {}) {
  const copy = tempFolder();
  cpSync(data, copy, { recursive: true });
  const { port } = new URL(server.url);
  await server.close();
  return serve({ data: copy, port: Number(port), ...options });
}

it('keeps each acknowledged move, and its players go on', async () => {
  const data = tempFolder();
  const server = await serve({ data });
  const room = await server.createRoom({ game: 'cards' });
  const seats = [await player(room.seats[0], { name: 'Ada' }), await player(room.seats[1])];
  seats[0].dispatch(PLAY);
  await until(() => seats[1].view.table).toHaveLength(1);
  const file = join(data, `${room.id}.jsonl`);
  expect(readFileSync(file, 'utf8')).not.toContain(room.seats[0].slice(-32));
  expect(statSync(file).mode & 0o077).toBe(0);
  appendFileSync(file, '{"actions":[{"ty');

  const next = await restart(server, data);
  seats[1].dispatch(PLAY);
  await until(() => seats[0].view.table).toHaveLength(2);
  expect([(await next.replay(room.id)).actions, next.errors]).toEqual([[PLAY, PLAY], []]);
});

it('has a match wait for both players, and go on from where it was', async () => {
  const data = tempFolder();
  const server = await serve({ data });
  const room = await server.createRoom({ game: 'tetris-versus' });
  const seats = await Promise.all(room.seats.map((url) => player(url)));
  seats[1].dispatch({ type: 'hardDrop', player: 1 });
  await until(() => seats[0].view.ticks).toBeGreaterThan(90);
  seats[1].close();

  const next = await restart(server, data);
  await until(() => seats[0].room.phase).toBe('waiting');
  const { ticks, players } = seats[0].view;
  expect([ticks > 30, players[1].board.length > 0]).toEqual([true, true]);
  await player(room.seats[1], { ready: false });
  await until(() => seats[0].view.ticks).toBeGreaterThan(ticks);
  expect(verifyReplay(versus, await next.replay(room.id)).valid).toBe(true);
});

it.each([
  ['report', true],
  ['are silent', false],
])('is never a second behind a match whose seats %s', (_, reports) => {
  const file = join(tempFolder(), 'room.jsonl');
  const journal = new Journal(file, []);
  const table = openTable(versus).start();
  let written;
  for (let tick = 0; tick < 240; tick++) {
    if (reports && tick % 6 === 0) table.report((tick / 6) % 2, tick);
    if (table.room !== written) journal.write((written = table.room));
    table.wait(1000 / 60);
    expect(tick - readJournal(file, [versus], LIMITS, 0).room.round.tick).toBeLessThan(60);
  }
});

it('keeps an ending without reporting it again, and removes a room that expires', async () => {
  const data = tempFolder();
  const server = await serve({ data });
  const room = await server.createRoom({ game: 'tetris-versus' });
  const game = await player(room.seats[1]);
  game.resign();
  await until(() => game.status).toBe('won');
  await server.close();

  const ended = [];
  const next = await serve({ data, limits: { idleSeconds: 1 }, onEnd: (id) => ended.push(id) });
  expect(await next.replay(room.id)).toEqual(game.room.ending.replay);
  await until(() => readdirSync(data)).toEqual([]);
  expect(ended).toEqual([]);
});

it('writes a file anew rather than let it grow without end', async () => {
  const data = tempFolder();
  const limits = { messagesPerSecond: 1e6, millisecondsPerSecond: 1000 };
  const room = await (await serve({ data, limits })).createRoom({ game: 'cards' });
  const game = await player(room.seats[0]);
  for (let i = 1; i <= 10_000; i++) game.rename(String(i));
  await until(() => game.room.players[0].name).toBe('10000');
  expect(statSync(join(data, `${room.id}.jsonl`)).size).toBeLessThan(1_001_000);
});

it.each([
  ['as it is', SAMPLE],
  ['with no final newline', SAMPLE.trimEnd()],
  ['as Windows saves it', `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}\r\n`],
])('opens the sample of version 1 %s, with its keys', async (_, text) => {
  const data = tempFolder();
  writeFileSync(join(data, 'sample.jsonl'), text);
  const server = await serve({ data });
  const game = await player(`${server.url}/${'1'.repeat(32)}`);
  expect([game.seat, game.room.players[0].name, game.view.ticks]).toEqual([1, 'Ada', 30]);
  expect(
    verifyReplay(versus, await server.replay('sample')).state.players[0].game.board,
  ).not.toEqual([]);
});

it('does not let the copy of a file take the place of its room', async () => {
  const data = tempFolder();
  for (const name of ['sample', 'sample copy']) writeFileSync(join(data, `${name}.jsonl`), SAMPLE);
  const { errors } = await serve({ data });
  expect(errors).toEqual([expect.stringMatching(/^Room sample copy: Its keys are another room's/)]);
});

it.each([
  [SAMPLE.replace('"version":1', '"version":2'), 'version 2 of the room format'],
  [SAMPLE.replace('tetris-versus', 'chess'), 'no game "chess"'],
  [SAMPLE.replace(/"rulesVersion":\d+/, '"rulesVersion":99'), 'version 99 of its rules'],
  [SAMPLE.replace('"secret":', '"secret"'), 'Line 1: This is not JSON.'],
  [SAMPLE.replace('hardDrop', 'fly'), 'not "fly"'],
  [SAMPLE.replace(/"keys":\["\w+",/, '"keys":['), 'do not fit its seats'],
  ['', 'The file is empty'],
])('reports a file that it cannot read, and leaves it alone, case %#', async (text, fault) => {
  const data = tempFolder();
  writeFileSync(join(data, 'bad.jsonl'), text);
  const server = await serve({ data, games: [versus, cards] });
  expect(server.errors).toEqual([expect.stringContaining(fault)]);
  expect(readFileSync(join(data, 'bad.jsonl'), 'utf8')).toBe(text);
});
