import { predict as arkanoid } from '@recreo/arkanoid/predict';
import { GameError, verifyReplay } from '@recreo/core';
import { predict as minesweeper } from '@recreo/minesweeper/predict';
import { predictMatch } from '@recreo/tetris/predict';
import { engine as versus } from '@recreo/tetris/versus';
import { expect, it } from 'vitest';
import { cards, PLAY } from './cards.fixture';
import { connect } from './connect';
import { requestRoom } from './request-room';
import { eventsOf, player, serve, until } from './server/server.fixture';

const flag = (column) => ({ type: 'flag', row: 0, column });
const EASY = { game: 'minesweeper', options: { difficulty: 'easy' } };

it("plays a stranger's game to a replay that verifies", async () => {
  const ended = [];
  const server = await serve({ onEnd: (id, { reason }) => ended.push([id, reason]) });
  const room = await server.createRoom({ game: 'cards' });
  const seats = [await player(room.seats[0], { name: 'Ada' }), await player(room.seats[1])];
  const watcher = await player(room.watch);
  expect([...seats, watcher].map(({ seat, view }) => [seat, view.hand.length])).toEqual([
    [0, 3],
    [1, 3],
    [null, 0],
  ]);
  expect(() => watcher.dispatch(PLAY)).toThrow('A watcher cannot move');

  seats[1].dispatch(PLAY);
  await until(() => seats[1].wire.changes.find(({ error }) => error)?.error.code).toBe(
    'invalid-action',
  );
  for (let i = 0; i < 6; i++) {
    await until(() => seats[i % 2].view.table.length).toBe(i);
    seats[i % 2].dispatch(PLAY);
  }
  await until(() => watcher.status).toBe('ended');
  expect(watcher.room.players[0]).toEqual({ name: 'Ada', present: true, ready: false });
  expect(watcher.room.ending.replay).toEqual(await server.replay(room.id));
  expect(verifyReplay(cards, watcher.room.ending.replay).valid).toBe(true);
  expect(ended).toEqual([[room.id, 'played']]);
});

it('shows its own moves at once, and reports each event once', async () => {
  const server = await serve();
  const room = await server.createRoom({
    game: 'tetris-versus',
    options: { variant: { gravity: null } },
  });
  const [game] = await Promise.all(room.seats.map((url) => player(url, { predict: predictMatch })));
  await until(() => game.room.phase).toBe('playing');
  const [next] = game.view.players[0].preview;
  for (let i = 0; i < 9; i++) game.dispatch({ type: 'left', player: 0 });
  game.dispatch({ type: 'hardDrop', player: 0 });
  const predicted = game.view.players[0];
  expect([predicted.board.at(-1).slice(0, 3), predicted.active.piece]).toEqual([
    expect.stringMatching(/\w/),
    next,
  ]);
  // A blocked move is not sent.
  expect(game.pending).toBeLessThan(6);
  expect(predicted.preview).toHaveLength(4);

  await until(() => game.view.players[0].preview).toHaveLength(5);
  expect(game.view.players[0].board).toEqual(predicted.board);
  game.resign();
  await until(() => game.status).toBe('lost');
  expect(
    eventsOf(game)
      .map(({ type }) => type)
      .filter((type) => type !== 'shifted'),
  ).toEqual(['hardDropped', 'locked', 'gameOver']);
});

it('holds moves until the start, waits to be ready if asked to, and plays again', async () => {
  const server = await serve();
  const room = await server.createRoom({ game: 'tetris-versus', rematch: true });
  const first = await player(room.seats[0]);
  for (let i = 0; i < 100; i++) first.dispatch({ type: 'hardDrop', player: 0 });
  const second = await player(room.seats[1], { ready: false });
  await until(() => second.room.players.map(({ ready }) => ready)).toEqual([true, false]);
  second.ready();
  await until(() => [first.status, second.status, first.pending]).toEqual(['lost', 'lost', 0]);
  expect(verifyReplay(versus, await server.replay(room.id)).valid).toBe(true);

  first.ready();
  second.ready();
  await until(() => [second.room.round, second.room.phase]).toEqual([2, 'playing']);
  second.dispatch({ type: 'hardDrop', player: 1 });
  await until(() => first.view.players.map(({ board }) => board.length > 0)).toEqual([false, true]);
  expect(first.wire.changes.filter(({ cause }) => cause === 'start')).toHaveLength(1);
});

it('runs a real-time game ahead of the server, tick by tick', async () => {
  const server = await serve();
  const room = await server.createRoom({ game: 'arkanoid' });
  const game = await player(room.seats[0], {
    predict: arkanoid,
    beforeTick: () => game.dispatch({ type: 'move', direction: 1 }),
  });
  const start = game.view.paddle.x;
  await until(() => game.view.ticks).toBeGreaterThan(40);
  expect(game.view.paddle.x).toBeGreaterThan(start);
  expect(game.advance()).toBeLessThanOrEqual(1);
  await until(async () => (await server.replay(room.id)).actions).toContainEqual({
    type: 'move',
    direction: 1,
  });
});

it('comes back by itself, and plays each move once whether it or its answer was lost', async () => {
  const server = await serve();
  const room = await server.createRoom(EASY);
  const game = await player(room.seats[0], { predict: minesweeper });
  game.wire.isDeaf = true;
  game.dispatch(flag(0));
  await until(async () => (await server.replay(room.id)).actions).toHaveLength(1);
  game.wire.cut();
  game.dispatch(flag(1));
  await until(() => game.wire.changes.some(({ cause }) => cause === 'update')).toBe(true);
  game.dispatch(flag(2));
  expect(game.view.flags).toBe(3);
  await until(() => [game.connection, game.pending]).toEqual(['open', 0]);
  expect((await server.replay(room.id)).actions).toEqual([0, 1, 2].map(flag));
});

it('sends thousands of moves that are dispatched at once', async () => {
  const server = await serve();
  const room = await server.createRoom(EASY);
  const game = await player(room.seats[0]);
  for (let i = 0; i < 5000; i++) game.dispatch(flag(0));
  await until(() => game.pending).toBe(0);
  expect((await server.replay(room.id)).actions).toHaveLength(5000);
});

it('stays away once its seat is opened elsewhere, or its room has expired', async () => {
  const server = await serve({ limits: { idleSeconds: 2 } });
  const room = await server.createRoom(EASY);
  const games = [await player(room.seats[0]), await player(room.seats[0])];
  await until(() => games.map(({ wire }) => wire.changes.at(-1)?.error?.code)).toEqual([
    'replaced',
    'unknown',
  ]);
  expect(games.map(({ connection }) => connection)).toEqual(['closed', 'closed']);
  await expect(server.replay(room.id)).rejects.toThrow('no room');
});

it('asks for no rematch by merely joining, and does not send an overlong move for ever', async () => {
  const server = await serve();
  const room = await server.createRoom({ ...EASY, rematch: true });
  const first = await player(room.seats[0]);
  first.resign();
  await until(() => first.status).toBe('ended');
  const game = await player(room.seats[0], { name: 'Ada' });
  game.rename('Grace');
  await until(() => game.room.players[0].name).toBe('Grace');
  expect(game.room.round).toBe(1);

  game.ready();
  await until(() => game.room.round).toBe(2);
  game.dispatch({ ...flag(0), note: 'x'.repeat(20_000) });
  await until(() => game.wire.changes.at(-1).error?.message).toBe('A message was too long.');
});

it('says why it cannot connect', async () => {
  const server = await serve();
  const { url } = server;
  await expect(connect(`${url}/${'0'.repeat(32)}`)).rejects.toMatchObject({ code: 'unknown' });
  await expect(requestRoom(url, EASY)).rejects.toThrow('no lobby');
  await server.close();
  await expect(connect(`${url}/x`)).rejects.toMatchObject({ code: 'unreachable' });
  await expect(connect('no address')).rejects.toMatchObject({ code: 'unreachable' });

  const transport = async (_, { onMessage }) => {
    setTimeout(onMessage, 0, '{"patch":[{"version":2}]}');
    return { send() {}, close() {} };
  };
  await expect(connect('any', { transport })).rejects.toThrow('another protocol version');
});

it('takes back a predicted move that another seat has made impossible', async () => {
  function transition({ table }, { card }) {
    if (table.includes(card)) throw new GameError('invalid-action', 'That card is taken.');
    return { state: { table: [...table, card] }, events: [{ type: 'took', at: table.length }] };
  }
  const seatOf = (_, { seat }) => seat;
  const snap = { ...cards, transition, seatOf, viewFor: undefined };
  const { seats } = await (await serve({ games: [snap] })).createRoom({ game: 'cards' });
  const quick = await player(seats[0]);
  const slow = await player(seats[1], { predict: transition });
  quick.dispatch({ type: 'take', card: 'ace', seat: 0 });
  slow.dispatch({ type: 'take', card: 'ace', seat: 1 });
  await until(() => slow.pending + quick.pending).toBe(0);
  expect(slow.view.table).toEqual(['ace']);

  // The event of a refused move does not hide the real one.
  slow.dispatch({ type: 'take', card: 'king', seat: 0 });
  await until(() => slow.pending).toBe(0);
  slow.wire.changes.length = 0;
  quick.dispatch({ type: 'take', card: 'king', seat: 0 });
  await until(() => slow.view.table).toEqual(['ace', 'king']);
  expect(eventsOf(slow)).toEqual([{ type: 'took', at: 1 }]);
});
