import { createRandom } from '@recreo/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { actions, initialize, status, step, VARIANTS, view } from '../index';
import { ownOptions } from '../own-rules.fixture';
import { randomVariant } from '../variant.fixture';
import { Landings, placements } from './index';

const landings = new Landings();

function find(state) {
  const list = Array.from({ length: landings.find(state).length }, (_, index) =>
    landings.at(index),
  );
  return { list, routeTo: (index) => landings.routeTo(index) };
}

/** Plays at random, and compares the two searches at each piece and in the middle of its way. */
function compare(options, pieces) {
  const random = createRandom(options.seed);
  let state = initialize(options);
  for (let i = 0; i < pieces && status(state) === 'playing'; i++) {
    for (let moves = random.int(4); moves > 0 && state.active; moves--) {
      state = step(state, random.pick(actions(state)));
    }
    const plain = placements(view(state));
    const { list, routeTo } = find(state);
    expect(list.map((landing, index) => JSON.stringify([landing, routeTo(index)]))).toEqual(
      plain.map(({ pose, spin, actions }) => JSON.stringify([{ ...pose, spin }, actions])),
    );
    const moves = random.pick(plain)?.actions ?? [{ type: 'tick', count: 60 }];
    state = moves.reduce(step, state);
  }
}

it.each([
  {},
  { rules: 'guideline' },
  { rules: 'guideline', variant: VARIANTS.modern },
  { rules: 'guideline', variant: { ...VARIANTS.pentominoes, spins: 'all' } },
])('finds what placements does, in its order and by its routes, case %#', (options) => {
  for (let seed = 0; seed < 6; seed++) compare({ ...options, seed }, 40);
});

it('does so under any variant', () => {
  for (let seed = 0; seed < 30; seed++) {
    compare({ seed, rules: seed % 2 ? 'classic' : 'guideline', variant: randomVariant(seed) }, 5);
  }
  fc.assert(
    fc.property(ownOptions, (options) => compare(options, 5)),
    { numRuns: 60, seed: 1 },
  );
});

it('gives a route that is too long to hold in a number', () => {
  const state = initialize({ seed: 1, variant: { columns: 40 }, queue: 'O' });
  const { list, routeTo } = find(state);
  const types = routeTo(list.findIndex(({ column }) => column === 0)).map(({ type }) => type);
  expect(types).toEqual([...Array(19).fill('left'), 'hardDrop']);
});

it('finds a T-spin double', () => {
  const board = ['####......', '###...####', '####.#####'];
  const state = initialize({ seed: 1, rules: 'guideline', board, queue: 'T' });
  const { list, routeTo } = find(state);
  const index = list.findIndex(({ spin, rotation }) => spin === 'full' && rotation === 2);
  expect(list[index]).toEqual({ piece: 'T', rotation: 2, row: 17, column: 3, spin: 'full' });
  expect(routeTo(index).reduce(step, state).lines).toBe(2);
  expect(() => routeTo(list.length)).toThrow('index must be');
});
