import { once } from 'node:events';
import { createSession, dispatch, toReplay, verifyReplay } from '@recreo/core';
import { engine as minesweeper } from '@recreo/minesweeper';
import { nextMoves, probabilities } from '@recreo/minesweeper/solver';
import { engine } from '@recreo/samegame';
import { beforeEach, describe, expect, it } from 'vitest';
import { createScoreServer } from './score-server';

let address;
let now;

beforeEach(async () => {
  now = 0;
  const server = createScoreServer(() => now).listen(0, '127.0.0.1');
  await once(server, 'listening');
  address = `http://127.0.0.1:${server.address().port}`;
  return () => server.close();
});

async function post(path, body) {
  const response = await fetch(address + path, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

const scores = async () => (await fetch(`${address}/scores`)).json();

function playOut(options) {
  let session = createSession(engine, options);
  while (!session.state.finished) session = dispatch(session, { type: 'removeLargest' });
  return toReplay(session);
}

it('takes an honest game once', async () => {
  const { id, options } = await post('/games');
  const replay = playOut(options);
  expect(await post(`/games/${id}`, replay)).toEqual({ status: 200, score: replay.result.score });
  expect(await post(`/games/${id}`, replay)).toMatchObject({ status: 404 });
  expect(await scores()).toEqual([replay.result.score]);
});

it.each([
  ['a raised score', (replay) => ({ ...replay, result: { score: 1e6 } }), { code: 'false-claim' }],
  [
    "a board of the player's own",
    () => playOut({ board: ['A'.repeat(99)] }),
    { code: 'wrong-options' },
  ],
  [
    'too much work',
    (replay) => ({ ...replay, actions: Array(200).fill({ type: 'removeLargest' }) }),
    { code: 'over-budget' },
  ],
  [
    'an unfinished game',
    ({ options }) => toReplay(createSession(engine, options)),
    { status: 422 },
  ],
  ['a long body', () => ' '.repeat(100_000), { status: 413 }],
  ['a body that is not JSON', () => '{', { status: 400 }],
])('refuses %s', async (_, tamper, reply) => {
  const { id, options } = await post('/games');
  expect(await post(`/games/${id}`, tamper(playOut(options)))).toMatchObject(reply);
  expect(await scores()).toEqual([]);
});

describe('a timed game', () => {
  const times = async () => (await fetch(`${address}/times`)).json();
  const reveal = (cell) => ({ type: 'reveal', ...cell });

  it("is timed by the server's clock, and shows only views until it is over", async () => {
    let reply = await post('/timed');
    const path = `/timed/${reply.id}`;
    let started;
    now = 60_000;
    while (reply.view.status === 'playing') {
      expect(JSON.stringify(reply)).not.toMatch(/seed|layout|random|\*/);
      // Less than a tick.
      now += 10;
      started ??= now;
      reply = await post(path, reveal(nextMoves(reply.view)[0]));
    }
    const ticks = Math.floor(((now - started) * 60) / 1000);
    expect(await times()).toEqual([ticks]);
    expect(verifyReplay(minesweeper, reply.replay)).toMatchObject({
      status: 'won',
      valid: true,
      result: { ticks },
    });
    expect(await post(path, reveal({ row: 0, column: 0 }))).toMatchObject({ status: 404 });
  });

  it('gives no time for a loss', async () => {
    const { id } = await post('/timed');
    let reply = await post(`/timed/${id}`, reveal({ row: 8, column: 8 }));
    while (reply.view.status === 'playing') {
      const odds = probabilities(reply.view).flat();
      const riskiest = odds.indexOf(Math.max(...odds));
      reply = await post(`/timed/${id}`, reveal({ row: riskiest >> 4, column: riskiest % 16 }));
    }
    expect([reply.view.status, await times()]).toEqual(['lost', []]);
  });

  it.each([
    [{ type: 'tick', count: 1 }, 422],
    [null, 422],
    [reveal({ row: 16, column: 0 }), 400],
    ['{', 400],
  ])('refuses %j', async (body, status) => {
    const { id } = await post('/timed');
    expect(await post(`/timed/${id}`, body)).toMatchObject({ status });
  });
});
