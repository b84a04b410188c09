// A game of one's own, through its description.
import { verifyReplay } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { SIMULATED_GAMES } from '.';
import { countdown } from './bots.fixture';
import { checkDescription } from './description';
import { createEnvironment, ENVIRONMENT_GAMES } from './env';
import { blame } from './thrown';
import { loadGame } from './games';

const { engine } = await import(`data:text/javascript,${encodeURIComponent(countdown())}`);

const encoding = {
  parts: [
    { name: 'left', shape: [1], low: 0, high: 5 },
    { name: 'flags', shape: [1, 2], low: 0, high: 1 },
  ],
  actions: [1, 2].map((by) => ({ by, type: 'count' })),
  observe: ({ left }) => [left, [[left % 2 === 1, left === 0]]],
};

const environment = (changes, settings) =>
  createEnvironment({ game: { engine, encoding: { ...encoding, ...changes } }, ...settings });

it.each(SIMULATED_GAMES)('describes %s as it would any game', async (name) => {
  const { engine, encoding } = checkDescription(await loadGame(name));
  expect([engine.id, encoding !== undefined]).toEqual([name, ENVIRONMENT_GAMES.includes(name)]);
});

describe('a plain encoding', () => {
  it('observes the view, and masks the actions that the engine does not list', () => {
    const env = environment();
    const show = ({ observations, masks, rewards }) => [observations, masks, rewards].join(' ');
    expect(env.spec).toMatchObject({
      actionCount: 2,
      observation: { dtype: 'float32', shape: [3] },
    });
    expect(show(env.reset(1))).toBe('5,1,0 1,1 0');
    expect([1, 1, 1, 0].map((action) => show(env.step([action])))).toEqual([
      '3,1,0 1,1 -0.5',
      '1,1,0 1,0 -0.5',
      '1,1,0 1,0 0',
      '0,0,1 0,0 -0.5',
    ]);
    expect(verifyReplay(engine, env.replay())).toMatchObject({ valid: true, status: 'won' });
  });

  it('lets the ticks of a step pass in a game with a clock', async () => {
    const game = {
      engine: (await loadGame('tetris')).engine,
      encoding: {
        parts: [{ name: 'ticks', shape: [1], low: 0, high: 99 }],
        actions: [{ type: 'tick' }, { type: 'left' }, { type: 'hold' }],
        observe: ({ ticks }) => ticks,
      },
    };
    const env = createEnvironment({ game, ticksPerStep: 3 });
    expect([...env.reset(1).masks]).toEqual([1, 1, 0]);
    expect([0, 1, 2].map((action) => env.step([action]).observations[0])).toEqual([3, 6, 9]);
  });

  it('always allows waiting, however the engine lists it', async () => {
    const tetris = (await loadGame('tetris')).engine;
    const waits = { ...encoding, actions: [{ type: 'tick', count: 1 }], observe: () => [0, 0, 0] };
    const game = { engine: tetris, encoding: waits };
    expect([...createEnvironment({ game }).reset(1).masks]).toEqual([1]);
  });

  it('gives no reward from a result without a score', () => {
    const game = { engine: { ...engine, result: () => 3 }, encoding };
    expect(() => createEnvironment({ game }).reset(1)).toThrow('countdown has no score');
  });

  it.each([
    [{ observe: () => [1, 2] }, 'gave 2 numbers, and its parts hold 3'],
    [{ observe: () => [6, 0, 0] }, 'gave 6 in "left", which is from 0 to 5'],
    [{ observe: () => [1, null, 0] }, 'gave null in "flags"'],
    [{ observe: () => [1, -Infinity, 0] }, 'gave -Infinity in "flags"'],
    [{ observe: () => [0.5, 0, 0], dtype: 'uint8' }, 'not a byte'],
  ])('is stopped from observing what does not fit, case %#', (changes, message) => {
    expect(() => environment(changes).reset(1)).toThrow(message);
  });
});

it.each([
  [{}, 'at "engine": it is missing'],
  [{ engine: { ...engine, view: 1 } }, 'The engine lacks view.'],
  [{ engine }, 'countdown needs a description with an "encoding"'],
  [{ engine, encoding, player() {} }, 'at "player": it does not belong'],
  [{ engine, encoding, players: { best: 1 } }, 'at "players.best"'],
  [{ engine, encoding, players: { random() {} } }, 'at "players.random"'],
  [{ engine, encoding, defaults: { size: 4 } }, 'at "defaults"'],
  [{ engine, encoding, defaults() {} }, 'defaults must return the options'],
  [{ engine, encoding, match: { turn() {} } }, 'at "match.turn"'],
  [{ engine, encoding, draw: {} }, 'at "draw"'],
  [{ engine, encoding, draw: () => ({ width: 0, height: 1 }) }, 'picture is not valid at "width"'],
  [{ engine, encoding: { ...encoding, actions: 2 } }, 'at "encoding.actions"'],
  [{ engine, encoding: { ...encoding, parts: [{ name: 'a' }] } }, 'at "encoding.parts.0.shape"'],
  [
    { engine, encoding: () => ({ ...encoding, observe: undefined }) },
    'encoding is not valid at "observe"',
  ],
])('refuses a bad description by the name of its field, case %#', (game, message) => {
  expect(() => createEnvironment({ game })).toThrow(message);
});

it("says where a user's code threw", () => {
  expect(blame('It failed.', new TypeError('No x')).message).toMatch(
    /^It failed. TypeError: No x, at .*description.test.ts:\d+:\d+\)?$/,
  );
});
