import { VARIANTS } from '@recreo/arkanoid';
import { createRandom, verifyReplay } from '@recreo/core';
import { initialize, layout, step } from '@recreo/minesweeper';
import { playResearchGame, WEIGHTS } from '@recreo/tetris/solver';
import { createPlayer } from '@recreo/tetris/research';
import { describe, expect, it } from 'vitest';
import { createEnvironment } from '.';
import { loadGame } from '../games';
import { allowed, split } from './env.fixture';

describe.each([
  { game: 'samegame', options: { difficulty: 'easy', variant: { deduction: true } } },
  { game: 'minesweeper' },
  {
    game: 'minesweeper',
    options: {
      shape: Array(6).fill('...-....'),
      mines: 12,
      variant: { neighbours: 'hex', wrap: true },
    },
  },
  {
    game: 'minesweeper',
    options: { difficulty: 'easy', variant: { clock: true } },
    ticksPerStep: 30,
  },
  { game: 'tetris' },
  {
    game: 'tetris',
    options: { rules: 'guideline', variant: { columns: 6, halfTurns: true } },
    ticksPerStep: 9,
  },
  { game: 'tetris', actions: 'placements' },
  {
    game: 'tetris',
    actions: 'placements',
    options: { rules: 'guideline', variant: { rows: 8, preview: 0, spins: 'all' } },
  },
  ...['keys', 'placements'].map((actions) => ({
    game: 'tetris',
    actions,
    options: {
      rules: 'guideline',
      variant: {
        pieces: { d: ['#'], B: Array(6).fill('#.....') },
        finiteQueue: true,
        entryDelay: 7,
      },
      level: 19,
      queue: 'dBBddBdB',
    },
    ticksPerStep: 35,
  })),
  { game: 'arkanoid', ticksPerStep: 8 },
  {
    game: 'arkanoid',
    options: { rules: 'arcade', variant: { columns: 10, lives: 30 } },
    ticksPerStep: 30,
    maxSteps: 300,
  },
  {
    game: 'arkanoid',
    options: { variant: { ...VARIANTS.lbreakout, capsules: { random: 50, extraBall: 50 } } },
    ticksPerStep: 10,
    maxSteps: 300,
  },
  { game: 'tetris-research', options: { height: 6 } },
])('%j', (options) => {
  it('stays in bounds, ends with a replay of its rewards, and starts anew', async () => {
    const { engine } = await loadGame(options.game);
    const env = createEnvironment(options);
    const random = createRandom(1);
    let now = env.reset(7);
    let total = 0;
    do {
      now = env.step([random.pick(allowed(now.masks))]);
      total += now.rewards[0];
      const parts = split(env, now);
      for (const { name, low, high } of env.spec.observation.parts) {
        expect(
          parts[name].every((value) => value >= low && value <= high),
          name,
        ).toBe(true);
      }
    } while (!now.terminated[0] && !now.truncated[0]);

    const verdict = verifyReplay(engine, JSON.parse(JSON.stringify(env.replay())));
    expect(verdict).toMatchObject({ valid: true, result: { score: total } });
    expect(env.toText()).toBe(engine.toText(verdict.state));
    expect(allowed(now.masks).length === 0).toBe(verdict.status !== 'playing');

    expect(env.step([0])).toEqual(createEnvironment(options).reset('7-1'));
  });

  it('observes in each step what it would from the view alone, and flags the steady part', async () => {
    const game = await loadGame(options.game);
    const env = createEnvironment(options);
    const { steady } = env.spec.observation;
    const steadyOf = ({ observations }) => observations.slice(observations.length - steady);
    const random = createRandom(3);
    let now = env.reset(1);
    for (let i = 0; i < 60; i++) {
      const before = steadyOf(now);
      now = env.step([random.pick([0, ...allowed(now.masks)])]);
      if (!now.steadyChanged[0]) expect(steadyOf(now)).toEqual(before);

      const { state } = verifyReplay(game.engine, env.replay());
      const fromHere = { ...game, engine: { ...game.engine, initialize: () => state } };
      const fresh = createEnvironment({ ...options, game: fromHere }).reset(1);
      expect(now.observations.join()).toBe(fresh.observations.join());
      if (!now.terminated[0]) expect(now.masks.join()).toBe(fresh.masks.join());
    }
  });

  it('goes on from a stored state as it would have, into the next episodes', () => {
    const env = createEnvironment({ ...options, maxSteps: 20 });
    const copy = createEnvironment({ ...options, maxSteps: 20 });
    const random = createRandom(4);
    const act = ({ masks }) => [random.pick([0, ...allowed(masks)])];
    let now = env.reset(5);
    copy.reset('another');
    for (let i = 0; i < 7; i++) now = env.step(act(now));
    const set = copy.setStates([JSON.parse(JSON.stringify(env.getState()))]);
    expect([set.observations, set.masks, set.scores]).toEqual([
      now.observations,
      now.masks,
      now.scores,
    ]);
    expect(copy.replay()).toEqual(env.replay());
    const show = (step) => Object.values({ ...step, steadyChanged: [] }).join(' ');
    for (let i = 0; i < 45; i++) {
      const action = act(now);
      now = env.step(action);
      expect(show(copy.step(action))).toBe(show(now));
    }
    expect(copy.getState()).toEqual(env.getState());
  });

  it('draws a frame of one size, which follows the game', () => {
    const env = createEnvironment(options);
    const { width, height } = env.spec.frame;
    const small = { width: 90, height: 90 };
    let now = env.reset(1);
    const first = env.render(0, small);
    expect([env.render().length, width % 2, height % 2]).toEqual([3 * width * height, 0, 0]);
    for (let i = 0; i < 3 && !now.terminated[0]; i++) now = env.step([allowed(now.masks).at(-1)]);
    expect(env.render(0, small).join()).not.toBe(first.join());
    env.reset(1);
    expect(env.render(0, small).join()).toBe(first.join());
  });

  it('masks exactly the actions that do nothing', () => {
    const env = createEnvironment({ ...options, ticksPerStep: 0 });
    const random = createRandom(2);
    let now = env.reset(1);
    // Without ticks, no key and holding the paddle still are allowed and yet do nothing.
    const first = { arkanoid: 3, tetris: 1 }[options.game] ?? 0;
    for (let i = 0; i < 40 && !now.terminated[0]; i++) {
      const action =
        i % 2
          ? first + random.int(env.spec.actionCount - first)
          : Math.max(first, allowed(now.masks).at(-1));
      const isAllowed = now.masks[action] === 1;
      const before = env.replay().actions.length;
      now = env.step([action]);
      expect(env.replay().actions.length > before).toBe(isAllowed);
    }
  });
});

it('shows SameGame as colours, and allows every tile of a block', () => {
  const env = createEnvironment({ game: 'samegame', options: { board: ['AB.', 'CBB'] } });
  const { observations, masks } = env.reset(1);
  expect(env.spec.observation.shape).toEqual([2, 3]);
  expect([[...observations], allowed(masks)]).toEqual([
    [1, 2, 0, 3, 2, 2],
    [1, 4, 5],
  ]);
  expect(env.step([5]).rewards[0]).toBe(1);
});

it('gives the same for two Minesweeper layouts that a player cannot tell apart', () => {
  const [left, right] = [
    ['*.', '..', '..'],
    ['.*', '..', '..'],
  ].map((mines) => {
    const env = createEnvironment({ game: 'minesweeper', options: { layout: mines } });
    return { env, steps: [structuredClone(env.reset(1)), structuredClone(env.step([4]))] };
  });
  expect(left.steps).toEqual(right.steps);
  expect([...left.steps[1].observations]).toEqual([9, 9, 1, 1, 0, 0]);
  expect([left.env.step([0]).observations[0], right.env.step([0]).observations[0]]).toEqual([
    10, 1,
  ]);
});

it('shows a gap, and allows no move there', () => {
  const env = createEnvironment({ game: 'minesweeper', options: { layout: ['.-*'] } });
  const { observations, masks } = env.reset(1);
  expect([[...observations], [...masks]]).toEqual([
    [9, 11, 9],
    [1, 0, 1],
  ]);
});

it('shows the mines of a board that is won', () => {
  const env = createEnvironment({ game: 'minesweeper', options: { layout: ['.*'] } });
  env.reset(1);
  expect([...env.step([0]).observations]).toEqual([1, 10]);
});

it('deals the game that initialize does', () => {
  const env = createEnvironment({ game: 'minesweeper', options: { difficulty: 'easy' } });
  env.reset(42);
  env.step([0]);
  const state = step(initialize({ difficulty: 'easy', seed: 42 }), {
    type: 'reveal',
    row: 0,
    column: 0,
  });
  expect(env.step([layout(state).join('').indexOf('*')]).terminated[0]).toBe(1);
});

it('shows Tetris, and takes a T-spin by its place', () => {
  const board = ['####......', '###...####', '####.#####'];
  const env = createEnvironment({
    game: 'tetris',
    actions: 'placements',
    options: { rules: 'guideline', board, queue: 'ITO' },
  });
  const before = split(env, env.reset(1));
  expect(before.board.slice(-10).join('')).toBe('1111011111');
  expect(allowed(before.board.map((cell) => cell === 2))).toEqual([43, 44, 45, 46]);
  expect(allowed(before.pieces).slice(0, 3)).toEqual([0, 16, 22]);

  // After a hold, turned twice, with its top in row 18 of the field and its left in column 3.
  const next = env.step([((4 + 2) * 24 + 4 + 18) * 10 + 3]);
  expect(next.rewards[0]).toBeGreaterThanOrEqual(1200);
  expect(split(env, next)).toMatchObject({ flags: [1, 1], counters: [1, 1, 0, 0] });
  expect(allowed(split(env, next).board.map((cell) => cell === 1))).toEqual([230, 231, 232, 233]);
});

it('shows Arkanoid, with a capsule that falls and the shots of its laser', () => {
  const bricks = [
    ...Array.from({ length: 14 }, (_, column) => ({
      row: 23,
      column,
      color: 'red',
      hits: 1,
      capsule: 'laser',
    })),
    { row: 0, column: 0, color: 'gold', hits: null },
    { row: 0, column: 1, color: 'silver', hits: 3 },
  ];
  const env = createEnvironment({
    game: 'arkanoid',
    options: { rules: 'arcade', levels: [{ name: 'a', bricks }] },
  });
  let parts = split(env, env.reset(1));
  expect([parts.paddle[0], ...parts.balls.slice(0, 2), ...parts.bricks.slice(0, 3)]).toEqual([
    0.5,
    1,
    1,
    -1,
    Math.fround(0.3),
    0,
  ]);
  for (let i = 0; i < 2000 && !parts.paddle[5]; i++) {
    const off = (parts.capsules[0] || parts.balls[2]) - parts.paddle[0];
    parts = split(env, env.step([parts.balls[1] ? 3 : off < 0 ? 1 : 2]));
  }
  expect(allowed(split(env, env.step([3])).shots)).toEqual([0, 1, 2, 3]);
});

it("shows how long each of Arkanoid's own power-ups has left", () => {
  const wall = (row) =>
    Array.from({ length: 14 }, (_, column) => ({
      row,
      column,
      color: 'red',
      hits: 1,
      powerUp: 'dark',
    }));
  const variant = { powerUps: { dark: { ticks: 600, effects: { darkness: true } } } };
  const options = { variant, levels: [{ name: '', bricks: wall(23) }] };
  const env = createEnvironment({ game: 'arkanoid', options });
  let parts = split(env, env.reset(1));
  for (let i = 0; i < 60 && !parts.active[7]; i++) parts = split(env, env.step([3]));
  expect([...parts.active]).toEqual([0, 0, 0, 0, 0, 0, 0, 0.5]);
  expect([parts.balls.length, parts.capsules.length]).toEqual([12 * 6, 8 * (2 + 8)]);
});

it('gives a policy the pieces of the research game', () => {
  const env = createEnvironment({ game: 'tetris-research', options: { height: 6 } });
  const choose = createPlayer(WEIGHTS.dt10)({ seed: 0 });
  let now = env.reset(3);
  while (!now.terminated[0]) {
    const { board, piece } = split(env, now);
    const rows = [5, 4, 3, 2, 1, 0].map((row) =>
      board.slice(10 * row, 10 * row + 10).reduce((mask, cell, x) => mask | (cell << x), 0),
    );
    const drops = allowed(now.masks).map((i) => ({
      type: 'drop',
      rotation: Math.floor(i / 10),
      column: i % 10,
    }));
    const { rotation, column } = choose({ rows, piece: 'IOTSZJL'[piece.indexOf(1)] }, drops);
    now = env.step([10 * rotation + column]);
  }
  expect(now.scores[0]).toBe(playResearchGame({ seed: 3, height: 6, weights: WEIGHTS.dt10 }).lines);
});

it('steps a vector as it would each game alone', () => {
  const options = { game: 'tetris', maxSteps: 25 };
  const vector = createEnvironment({ ...options, count: 3 });
  const alone = createEnvironment(options);
  const random = createRandom(1);
  vector.reset(10);
  alone.reset(12);
  for (let i = 0; i < 80; i++) {
    const actions = [random.int(8), random.int(8), random.int(8)];
    const all = vector.step(actions);
    for (const [name, array] of Object.entries(alone.step(actions.slice(2)))) {
      expect(all[name].slice(-array.length)).toEqual(array);
    }
  }
  vector.reset(['a', null, 5]);
  vector.reset();
  expect([0, 1, 2].map((i) => vector.replay(i).options.seed)).toEqual(['a-1', '11-5', '5-1']);
});

it.each([
  [{ game: 'life' }, 'game must be'],
  [{ game: 'samegame', actions: 'keys' }, 'samegame has no choice'],
  [{ game: 'tetris', options: { seed: 1 } }, 'without a seed'],
  [{ game: 'samegame', count: 999, options: { rows: 500, columns: 500 } }, 'would take over'],
])('refuses %j', (options, message) => {
  expect(() => createEnvironment(options)).toThrow(message);
});

it('refuses misuse, and leaves the games as they were', () => {
  const env = createEnvironment({ game: 'tetris', count: 2 });
  expect(() => env.step([0, 0])).toThrow('must first be reset');
  expect(() => env.reset()).toThrow('must first be reset');
  expect(() => env.reset('one')).toThrow('a list of 2');
  env.reset(1);
  expect(() => env.step([0])).toThrow('a list of 2');
  expect(() => env.step([4, 8])).toThrow('not 8');
  expect(() => env.replay(2)).toThrow('not 2');
  expect(env.replay(0).actions).toEqual([]);
});

it("shows a variant's own pieces, and places each after its delay", () => {
  const variant = { pieces: { X: ['.#.', '###', '.#.'], d: ['#'] }, entryDelay: 7, preview: 1 };
  const env = createEnvironment({
    game: 'tetris',
    actions: 'placements',
    options: { variant, queue: 'dXd' },
  });
  const parts = split(env, env.step([allowed(env.reset(1).masks)[0]]));
  expect(parts).toMatchObject({ pieces: [1, 0, 0, 0, 0, 1], queue: [0, 0] });
  expect(parts.board.filter(Boolean)).toEqual([2, 2, 2, 2, 2, 1]);
});
