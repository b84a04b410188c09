import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { cards, PLAY } from '../cards.fixture';
import { requestRoom } from '../request-room';
import { readSample } from '../samples.fixture';
import { listen } from './listen';
import { bareSocket, player, serve, until } from './server.fixture';

const CARDS = { game: 'cards' };
const from = (address) => ({ headers: { 'x-real-ip': address } });

/** The HTTP status of a handshake. */
const statusOf = (url, options) =>
  bareSocket(url, options).opened.then(
    () => 101,
    ({ message }) => Number(/\d{3}/.exec(message)),
  );

it('gives each place a key of 128 bits, on loopback', async () => {
  const { seats, watch } = await (await serve()).createRoom(CARDS);
  for (const url of [...seats, watch])
    expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/rooms\/[\da-f]{32}$/);
  expect(new Set([...seats, watch]).size).toBe(3);
});

it.each([
  [{ games: [{}] }, 'list of engines'],
  [{ games: [], limits: { room: 1 } }, '"room"'],
  [{ games: [], limits: { rooms: -1 } }, 'limits.rooms'],
  [{ games: [], path: 'rooms' }, 'path must be'],
  [{ games: [], origins: 'https://example.org' }, 'origins must be'],
  [{ games: [], origins: ['https://example.org/'] }, 'origins must be'],
  [{ games: [], hots: 'x' }, '"hots"'],
])('refuses the options %j', async (options, fault) => {
  await expect(listen(options)).rejects.toThrow(fault);
});

it('takes a limit of 0 bytes as that, and not as none', async () => {
  const { seats } = await (await serve({ limits: { messageBytes: 0 } })).createRoom(CARDS);
  const socket = bareSocket(seats[0]);
  await socket.opened;
  socket.send('{"type":"ready"}');
  expect(await socket.closed).toBe(1009);
});

it("shares a user's HTTP server, and leaves it running", async () => {
  const http = createServer((_, response) => response.end('mine'));
  const server = await serve({ server: http, path: '/play/' });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  const { seats } = await server.createRoom(CARDS);
  expect((await player(seats[1])).seat).toBe(1);
  expect(await statusOf(seats[1].replace('/play/', '/played/'))).toBe(404);
  await server.close();
  expect(await (await fetch(`http://127.0.0.1:${http.address().port}`)).text()).toBe('mine');
});

it.each([
  ['https://evil.example', 403],
  ['null', 403],
  ['http://localhost.evil.example', 403],
  ['https://friend.example', 101],
  ['https://own.example', 101],
  ['http://localhost:5173', 101],
])('answers a page of %s with %i', async (origin, status) => {
  const { watch } = await (await serve({ origins: ['https://friend.example'] })).createRoom(CARDS);
  expect(await statusOf(watch, { origin, headers: { host: 'own.example' } })).toBe(status);
});

it.each([
  ['not JSON', 'é'.repeat(500), 4000],
  ['binary', Buffer.from('{"type":"resign"}'), 4000],
  ['too long', JSON.stringify({ type: 'name', name: 'x'.repeat(20_000) }), 1009],
])('closes a connection whose message is %s, and its room goes on', async (_, message, code) => {
  const server = await serve();
  const { seats } = await server.createRoom(CARDS);
  const other = await player(seats[1]);
  const socket = bareSocket(seats[0]);
  await socket.opened;
  socket.send(message);
  expect(await socket.closed).toBe(code);
  (await player(seats[0])).dispatch(PLAY);
  await until(() => other.view.table).toHaveLength(1);
  expect(server.errors).toEqual([]);
});

it('ends only the room whose engine throws, and names no key', async () => {
  const server = await serve({ onEnd: () => JSON.parse('') });
  const rooms = [await server.createRoom(CARDS), await server.createRoom(CARDS)];
  const [broken, sound] = await Promise.all(rooms.map(({ seats }) => player(seats[0])));
  broken.dispatch({ type: 'crash' });
  await until(() => broken.room.ending?.reason).toBe('failed');
  sound.dispatch(PLAY);
  await until(() => sound.view.table).toHaveLength(1);
  expect(server.errors).toEqual([
    `Room ${rooms[0].id}: The table has tipped over.`,
    expect.stringContaining('JSON'),
  ]);
});

it('closes a room whose engine can show nothing', async () => {
  const server = await serve({ games: [{ ...cards, viewFor: () => JSON.parse('') }] });
  const { seats, id } = await server.createRoom(CARDS);
  await expect(player(seats[0])).rejects.toMatchObject({ code: 'failed' });
  await expect(server.replay(id)).rejects.toThrow('no room');
});

describe('the limits', () => {
  it('drop a connection that floods', async () => {
    const { seats } = await (await serve()).createRoom(CARDS);
    const socket = bareSocket(seats[0]);
    await socket.opened;
    for (let i = 0; i < 20_000; i++) socket.send('{"type":"ready"}');
    // It may be cut off before it has read why.
    expect([1008, 1006]).toContain(await socket.closed);
  });

  it('only slow down one that waits for its answers', async () => {
    const server = await serve({ limits: { messagesPerSecond: 10 } });
    const room = await server.createRoom({ game: 'minesweeper', options: { difficulty: 'easy' } });
    const game = await player(room.seats[0]);
    for (let i = 0; i < 64 * 60; i++) game.dispatch({ type: 'flag', row: 0, column: 0 });
    await until(() => game.pending).toBe(0);
    expect(game.wire.texts.filter((text) => text.includes('"version"'))).toHaveLength(1);
  });

  it('have players in real time report less often once there are many', async () => {
    const server = await serve({ limits: { reportsPerSecond: 8 } });
    const game = await player((await server.createRoom({ game: 'tetris' })).seats[0]);
    await until(() => game.wire.texts).toContain('{"reportMs":125}');
  });

  it('drop a reader that falls behind', async () => {
    const viewFor = ({ moves }) => String(moves).padEnd(200_000);
    const transition = ({ moves }) => ({ state: { moves: moves + 1 }, events: [] });
    const talker = {
      ...cards,
      initialize: () => ({ moves: 0 }),
      status: () => 'playing',
      seatOf: () => 0,
      viewFor,
      transition,
    };
    const { seats } = await (await serve({ games: [talker] })).createRoom(CARDS);
    const game = await player(seats[0]);
    const reader = bareSocket(seats[1]);
    await reader.opened;
    reader.pause();
    await until(() => game.room.players[1].present).toBe(true);
    // Its pings would go unanswered too, but not for so few moves.
    for (let moves = 0; game.room.players[1].present; moves++) {
      expect(moves).toBeLessThan(100);
      game.dispatch(PLAY);
      await until(() => game.pending).toBe(0);
    }
  });

  it('count connections, in all and for each address, and watchers', async () => {
    const limits = { connections: 4, connectionsPerAddress: 2, watchersPerRoom: 3 };
    const { watch, seats } = await (await serve({ limits })).createRoom(CARDS);
    const statuses = [];
    for (const host of [1, 1, 1, 2]) statuses.push(await statusOf(watch, from(`192.0.2.${host}`)));
    expect(statuses).toEqual([101, 101, 429, 101]);
    expect(await bareSocket(watch).closed).toBe(1013);
    await until(() => statusOf(seats[0])).toBe(101);
    expect(await statusOf(seats[1])).toBe(503);
  });

  it('turn away an address that has used up its time', async () => {
    const { watch } = await (
      await serve({ limits: { millisecondsPerSecond: 0.01 } })
    ).createRoom(CARDS);
    expect(await statusOf(watch, from('192.0.2.1'))).toBe(101);
    expect(await statusOf(watch, from('192.0.2.1'))).toBe(429);
    expect(await statusOf(watch, from('192.0.2.2'))).toBe(101);
  });
});

describe('a lobby', () => {
  it.each(readSample('protocol-1-lobby'))(
    'answers $client.game as the sample does',
    async ({ client, server }) => {
      const socket = bareSocket((await serve({ lobby: true })).url);
      await socket.opened;
      socket.send(JSON.stringify(client));
      const [reply] = await once(socket, 'message');
      // An id and a key are random, but for their length.
      const masked = (text) => JSON.parse(text.replace(/[\da-f]{16}/g, 'x'));
      expect(masked(String(reply))).toMatchObject(masked(JSON.stringify(server)));
    },
  );

  it('opens a room for whoever asks, up to the limit', async () => {
    const { url } = await serve({ lobby: true, limits: { rooms: 1 } });
    const { seats } = await requestRoom(`${url}/`, CARDS);
    expect((await player(seats[1])).seat).toBe(1);
    await expect(requestRoom(url, CARDS)).rejects.toMatchObject({ code: 'over-budget' });
  });

  it.each([
    [{ game: 'chess' }, 'one of "cards"'],
    [{ game: 'cards', options: { seed: 1 } }, 'The server chooses the seed'],
    [{ game: 'tetris', options: { level: 0 } }, 'level must be'],
    [null, 'request is not valid'],
  ])('refuses %j', async (request, fault) => {
    await expect(requestRoom((await serve({ lobby: true })).url, request)).rejects.toThrow(fault);
  });

  it('refuses a deal that would hold up the matches, unless the limits allow it', async () => {
    const options = {
      rows: 16,
      columns: 30,
      mines: 99,
      noGuess: true,
      start: { row: 8, column: 8 },
    };
    const ask = async (limits) =>
      requestRoom((await serve({ lobby: true, limits })).url, { game: 'minesweeper', options });
    await expect(ask({})).rejects.toThrow('more than 150000 units of work');
    expect((await ask({ actionWork: 1_000_000 })).seats).toHaveLength(1);
  });

  it('counts the rooms of an address', async () => {
    const { url } = await serve({ lobby: true, limits: { roomsPerAddress: 1 } });
    async function ask(address) {
      const socket = bareSocket(url, from(address));
      await socket.opened;
      socket.send(JSON.stringify(CARDS));
      return JSON.parse((await once(socket, 'message'))[0]).error?.message;
    }
    const answers = [await ask('192.0.2.1'), await ask('192.0.2.1'), await ask('192.0.2.2')];
    expect(answers).toEqual([undefined, 'One address may have 1 rooms.', undefined]);
  });
});
