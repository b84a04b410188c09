// How episodes start, and how they are stored.
import { readFileSync } from 'node:fs';
import { verifyReplay } from '@recreo/core';
import { engine as tetris } from '@recreo/tetris';
import { describe, expect, it } from 'vitest';
import { createEnvironment } from '.';
import { countdown } from '../bots.fixture';
import { allowed } from './env.fixture';

const seedsOf = (env) =>
  Array.from({ length: env.spec.count }, (_, i) => env.replay(i).options.seed);

describe('a reset', () => {
  const settings = { game: 'samegame', options: { rows: 1, columns: 3, variant: { bonus: 7 } } };

  it('takes a board for one episode, under the same variant', () => {
    const env = createEnvironment(settings);
    expect([...env.reset(1, { options: { board: ['CCC'] } }).observations]).toEqual([3, 3, 3]);
    const { rewards, statuses } = env.step([0]);
    expect([...rewards, ...statuses]).toEqual([1 + 7, 1]);
    env.step([0]);
    expect(env.replay().options).toEqual({ ...settings.options, seed: '1-1' });
  });

  it('takes other options that leave the sizes alone, and encodes by them', () => {
    const env = createEnvironment({ game: 'minesweeper', options: { layout: ['.*.'] } });
    env.reset(1, { options: { variant: { clock: true } } });
    env.step([0]);
    expect(env.replay().result).toEqual({ score: 1, ticks: 1 });
  });

  it.each([
    [settings, { board: ['AA'] }, 'it has 2 actions and board 1 × 2, not 3 actions'],
    [settings, { board: ['A.A'] }, 'is an empty column'],
    [settings, { seed: 3 }, 'without a seed'],
    [
      { game: 'minesweeper', options: { layout: ['.*.'] } },
      { layout: ['.*-'] },
      'runs from 0 to 11',
    ],
  ])('refuses what does not fit and keeps the game, case %#', (given, options, message) => {
    const env = createEnvironment(given);
    env.reset(1);
    const before = env.getState();
    expect(() => env.reset(2, { options })).toThrow(message);
    expect(env.getState()).toEqual(before);
  });

  it('starts only the games of its mask, once all have begun', () => {
    const env = createEnvironment({ game: 'tetris', count: 3 });
    const mask = [true, false, true];
    expect(() => env.reset(1, { mask })).toThrow('must first be reset');
    env.reset(1);
    env.step([4, 4, 4]);
    env.reset([null, 8, 9], { mask });
    expect(seedsOf(env)).toEqual(['1-1', '2', '9']);
    expect(env.replay(1).actions).toHaveLength(2);
  });

  it('deals from the seeds that were given meanwhile', () => {
    const env = createEnvironment({ game: 'tetris', count: 2, maxSteps: 1 });
    env.reset(1);
    env.seed(['a', null]);
    env.step([0, 0]);
    expect(seedsOf(env)).toEqual(['1', '2']);
    env.step([0, 0]);
    expect(seedsOf(env)).toEqual(['a', '2-1']);
  });
});

describe('a state', () => {
  const sample = JSON.parse(
    readFileSync(new URL('../../samples/env-state-1.json', import.meta.url)),
  );

  it('opens as version 1 stored it', () => {
    const env = createEnvironment({ game: 'tetris', options: { rules: 'guideline' } });
    // An O was dropped 19 rows and an I 17, at two points a row.
    expect(env.setStates([sample]).scores[0]).toBe(72);
    expect(verifyReplay(tetris, env.replay())).toMatchObject({
      valid: true,
      result: { score: 72 },
    });
    env.reset();
    expect(seedsOf(env)).toEqual(['7-1']);
  });

  it('stays small without its history, and then gives no replay', () => {
    const env = createEnvironment({ game: 'arkanoid', count: 2 });
    env.reset(1);
    for (let i = 0; i < 50; i++) env.step([1 + (i % 2), 0]);
    const state = env.getState(0, { history: false });
    expect(state).not.toHaveProperty('actions');
    const { observations } = env.setStates([null, state]);
    expect(observations.slice(observations.length / 2)).toEqual(
      observations.slice(0, observations.length / 2),
    );
    expect(env.replay(0).actions).toHaveLength(100);
    expect(() => env.replay(1)).toThrow('without its history');
  });

  it('is played again from its history where the engine has no saves', async () => {
    const { engine } = await import(`data:text/javascript,${encodeURIComponent(countdown())}`);
    const parts = [{ name: 'left', shape: [1], low: 0, high: 5 }];
    const encoding = { parts, actions: [{ type: 'count', by: 2 }], observe: ({ left }) => left };
    const env = createEnvironment({ game: { engine, encoding } });
    env.reset(1);
    env.step([0]);
    const state = env.getState(0, { history: false });
    expect(allowed(env.step([0]).masks)).toEqual([]);
    expect([...env.setStates([state]).observations]).toEqual([3]);
  });

  it.each([
    [{}, 'at "format"'],
    [{ ...sample, version: 2 }, 'this release reads up to 1'],
    [{ ...sample, rulesVersion: 99 }, 'version 99 of the rules'],
    [{ ...sample, game: 'samegame' }, 'not of tetris'],
    [{ ...sample, steps: -1 }, 'at "steps"'],
    [{ ...sample, save: {} }, 'save'],
    [{ ...sample, options: { seed: 1 } }, 'does not fit'],
  ])('is refused when it is wrong, and no game changes, case %#', (state, message) => {
    const env = createEnvironment({ game: 'tetris', count: 2, options: { rules: 'guideline' } });
    env.reset(1);
    expect(() => env.setStates([sample, state])).toThrow(message);
    expect(seedsOf(env)).toEqual(['1', '2']);
  });
});
