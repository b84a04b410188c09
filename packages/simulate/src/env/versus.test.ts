import { createRandom, verifyReplay } from '@recreo/core';
import { engine } from '@recreo/tetris/versus';
import { describe, expect, it } from 'vitest';
import { createEnvironment } from '.';
import { allowed, split } from './env.fixture';

const locksOf = (env, side) =>
  env.replay().actions.filter(({ type, player }) => type === 'hardDrop' && player === side).length;

describe('the Tetris match', () => {
  it('sends garbage to the other agent, whichever side attacks', () => {
    // On four columns, two Os side by side empty the board, which sends 10 rows.
    const options = { variant: { columns: 4, finiteQueue: true, hold: false }, queue: 'OOOOO' };
    const place = (row, column) => (4 + row) * 4 + column;
    for (const side of [0, 1]) {
      const env = createEnvironment({ game: 'tetris-versus', agents: 2, options });
      const both = (own, other) => env.step(side === 0 ? [own, other] : [other, own]);
      env.reset(1);
      both(place(18, 0), place(18, 0));
      const now = both(place(18, 2), place(16, 0));
      expect([now.scores[side], now.scores[1 - side], ...now.rewards]).toEqual([10, 0, 0, 0]);
      // It has yet to rise, though the other side locked a piece in the same step.
      expect(split(env, now, 1 - side).garbage).toEqual([10, 0]);
      const seen = split(env, now, side);
      expect(seen.opponentCounters).toEqual([10, 0, 0, 0]);
      expect(seen.opponentBoard.join('').slice(-20)).toBe('0000' + '1100'.repeat(4));
    }
  });

  it('is a draw when both play alike', () => {
    const env = createEnvironment({ game: 'tetris-versus', agents: 2, actions: 'keys' });
    let now = env.reset(1);
    while (!now.terminated[0]) now = env.step([4, 4]);
    expect([...now.statuses, ...now.rewards, ...now.terminated]).toEqual([3, 3, 0, 0, 1, 1]);
  });

  it('is lost to a bot by random play, in a replay that verifies and from a state alike', () => {
    const settings = { game: 'tetris-versus', opponent: 'attack:2' };
    const env = createEnvironment(settings);
    const copy = createEnvironment(settings);
    const random = createRandom(1);
    let now = env.reset(1);
    let steps = 0;
    for (; !now.terminated[0]; steps++) {
      const action = [random.pick(allowed(now.masks))];
      copy.setStates([env.getState()]);
      now = env.step(action);
      expect(copy.step(action).observations.join()).toBe(now.observations.join());
    }
    expect([...now.rewards, ...now.statuses]).toEqual([-1, 2]);
    expect([locksOf(env, 0), locksOf(env, 1)]).toEqual([steps, steps]);
    expect(verifyReplay(engine, env.replay())).toMatchObject({ valid: true, status: 'lost' });
  });

  it('gives the bot the turns of its pace', () => {
    const env = createEnvironment({
      game: 'tetris-versus',
      actions: 'keys',
      ticksPerStep: 7,
      pace: 3,
    });
    env.reset(1);
    for (let i = 0; i < 20; i++) env.step([0]);
    expect(locksOf(env, 1)).toBe(140 / 20);
  });
});

describe("a match of one's own", () => {
  // Each takes one or two of four stones, and whoever takes the last wins.
  const step = ({ left, turn }, { count }) => ({ left: left - count, turn: 1 - turn });
  const takes = [1, 2].map((count) => ({ type: 'take', count }));
  const nim = (match) => ({
    engine: {
      id: 'nim',
      rulesVersion: 1,
      initialize: ({ first = 0 }) => ({ left: 4, turn: first }),
      step,
      transition: (state, action) => ({ state: step(state, action), events: [] }),
      actions: ({ left }) => takes.slice(0, left),
      status: ({ left, turn }) => (left > 0 ? 'playing' : turn === 1 ? 'won' : 'lost'),
      result: () => ({ score: 0 }),
      view: (state) => state,
    },
    match,
    players: {
      best:
        () =>
        ({ left }) =>
          takes[left % 3 === 2 ? 1 : 0],
      later: { load() {} },
    },
    encoding: {
      parts: [{ name: 'left', shape: [1], low: 0, high: 4 }],
      actions: takes,
      observe: ({ left }) => left,
    },
  });
  const show = ({ observations, masks, rewards }) => [observations, masks, rewards].join(' ');

  it('gives the agent that must wait an empty mask', () => {
    const env = createEnvironment({ game: nim({}), agents: 2 });
    expect(show(env.reset(1))).toBe('4,4 1,1,0,0 0,0');
    expect(show(env.step([1, 0]))).toBe('2,2 0,0,1,1 0,0');
    expect(show(env.step([0, 1]))).toBe('0,0 0,0,0,0 -1,1');
  });

  it('has the first player answer, and open where it is to move', () => {
    const env = createEnvironment({ game: nim({ toMove: ({ turn }) => turn }) });
    env.reset(1);
    expect([0, 1].map((action) => show(env.step([action])))).toEqual(['2 1,1 0', '0 0,0 1']);
    expect(show(env.reset(1, { options: { first: 1 } }))).toBe('3 1,1 0');
  });

  it.each([
    [{ game: nim({}), opponent: 'later' }, 'must be loaded first'],
    [{ game: nim({}), agents: 2, opponent: 'best' }, 'Only a match with one agent'],
    [{ game: nim({}), pace: 1 }, 'with a clock has a pace'],
    [{ game: 'tetris', agents: 2 }, 'is not a match'],
    [{ game: 'tetris-versus', ticksPerStep: 0 }, 'from 1 to 3600'],
  ])('refuses settings that do not apply, case %#', (settings, message) => {
    expect(() => createEnvironment(settings)).toThrow(message);
  });

  it('stops a bot that never moves', () => {
    const env = createEnvironment({ game: nim({}), opponent: () => () => [] });
    env.reset(1);
    expect(() => env.step([0])).toThrow("did not end the opponent's turn");
  });
});
