// The fast paths of Tetris's encodings, each beside a plain way to the same answer.
import { createRandom } from '@recreo/core';
import { actions, deserialize, VARIANTS } from '@recreo/tetris';
import * as research from '@recreo/tetris/research';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ownOptions } from '../../../tetris/src/own-rules.fixture';
import { createEnvironment } from '../env';
import { allowed, split } from '../env/env.fixture';

const KEYS = 'tick left right softDrop hardDrop rotateCw rotateCcw hold rotate180'.split(' ');

function playKeys({ seed, ...options }, steps) {
  const env = createEnvironment({ game: 'tetris', options, ticksPerStep: seed % 7 });
  const fresh = createEnvironment({ game: 'tetris', options });
  const random = createRandom(seed);
  let now = env.reset(seed);
  for (let i = 0; i < steps; i++) {
    // Few hard drops, so that pieces meet the stack and the walls.
    now = env.step([
      random.pick([3, 3, ...allowed(now.masks).filter((key) => key !== 4 || i % 9 === 0)]),
    ]);
    const state = env.getState(0, { history: false });
    const listed = actions(deserialize(state.save)).map(({ type }) => KEYS.indexOf(type));
    expect(allowed(now.masks).join()).toBe(listed.sort().join());
    expect(now.observations.join()).toBe(fresh.setStates([state]).observations.join());
  }
}

it('masks the keys that the engine does not list, and shows what a view does', () => {
  for (const variant of [undefined, VARIANTS.modern, { ...VARIANTS.pentominoes, restarts: 2 }]) {
    playKeys({ seed: 3, rules: 'guideline', variant }, 250);
  }
  fc.assert(
    fc.property(ownOptions, (options) => playKeys(options, 30)),
    { numRuns: 8, seed: 1 },
  );
});

const named = ({ spec }, numbers, index) =>
  Object.fromEntries(
    spec.features.map((name, i) => [name, numbers[index * spec.features.length + i]]),
  );

it('measures each drop as the research game does', () => {
  const env = createEnvironment({ game: 'tetris-research', options: { height: 8 } });
  const random = createRandom(1);
  const choose = research.player({ seed: 0 });
  let now = env.reset(1);
  for (let i = 0; i < 60; i++) {
    const state = research.deserialize(env.getState().save);
    const drops = research.actions(state);
    const numbers = env.features();
    drops.forEach((drop, index) => {
      const ours = Object.entries(named(env, numbers, index)).slice(0, 13);
      expect(research.features(research.view(state), drop)).toMatchObject(Object.fromEntries(ours));
    });
    const best = i % 2 && drops.length > 0 && choose(research.view(state), drops);
    now = env.step([
      best ? 10 * best.rotation + best.column : random.pick([0, ...allowed(now.masks)]),
    ]);
  }
});

it('measures the board that a placement would leave, after a hold too', () => {
  const options = {
    rules: 'guideline',
    variant: { columns: 5, rows: 6 },
    board: ['#....', '#.##.', '####.'],
    queue: 'OI',
  };
  const env = createEnvironment({ game: 'tetris', actions: 'placements', options });
  const { masks } = env.reset(1);
  // The I stands in the last column, with its top in row 2 of the field, and clears the lowest row.
  const action = ((4 + 1) * 10 + 4 + 2) * 5 + 4;
  expect(named(env, env.features(), allowed(masks).indexOf(action))).toEqual({
    ...{
      landingHeight: 1.5,
      erodedCells: 1,
      rowsCleared: 1,
      rowTransitions: 12,
      columnTransitions: 5,
    },
    ...{ holes: 0, holeDepth: 0, rowsWithHoles: 0, wells: 1, wellRuns: 1, diversity: 4 },
    ...{ bumpiness: 5, pileHeight: 3, totalHeight: 7 },
    ...{ height0: 2, height1: 0, height2: 1, height3: 1, height4: 3 },
  });
  const stack = split(env, env.step([action])).board.map((cell) => +(cell === 1));
  expect(stack.join('').slice(-15)).toBe('00001' + '10001' + '10111');
});

it("gives a plain encoding's features, and says when there are none", () => {
  const encoding = {
    parts: [{ name: 'lines', shape: [1], low: 0, high: 9 }],
    observe: ({ lines }) => lines,
    actions: [9, 0, 1].map((column) => ({ type: 'drop', rotation: 0, column })),
    features: ['column', 'isFirst'],
    measure: ({ pieces }, { column }) => [column, pieces === 0],
  };
  const start = (settings) => {
    const env = createEnvironment(settings);
    env.reset(1);
    return env;
  };
  const own = (changes) =>
    start({ game: { engine: research.engine, encoding: { ...encoding, ...changes } } });
  expect([...own().features()]).toEqual([0, 1, 1, 1]);
  expect(() => own({ measure: () => 1 }).features()).toThrow(
    'names 2 features, and measure gave 1',
  );
  expect(() => start({ game: 'tetris' }).features()).toThrow('have no features');
});
