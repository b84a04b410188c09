import { once } from 'node:events';
import { createSession, dispatch, toReplay } from '@recreo/core';
import { engine } from '@recreo/samegame';
import { beforeEach, expect, it } from 'vitest';
import { createScoreServer } from './score-server';

let address;

beforeEach(async () => {
  const server = createScoreServer().listen(0, '127.0.0.1');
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
