import { expect, it } from 'vitest';
import { CLASSICS, evolve, initialize, population, step, toPattern } from '../index';
import { algorithmOf } from '../plain-life.fixture';

const soup = { ...toPattern(initialize({ width: 300, height: 300, seed: 1 })), rule: 'Life' };
const withoutRepeats = (names) => names.filter((name, i) => name !== names[i - 1]);

it.each([
  ['a soup while it boils', soup, 1000, ['tiles']],
  ['a soup until long after it settles', soup, 2 ** 40, ['tiles', 'HashLife']],
  ['a gun for a short while', CLASSICS.gosperGun, 100, ['tiles']],
  ['a gun for longer', CLASSICS.gosperGun, 50_000, ['tiles', 'HashLife']],
  ['a gun for very long', CLASSICS.gosperGun, 2 ** 40, ['HashLife']],
])('runs %s on the right algorithm', (_, pattern, count, expected) => {
  const states = [...evolve(initialize({ pattern }), count)];
  expect(withoutRepeats(states.map(algorithmOf))).toEqual(expected);
});

it('moves a gun to HashLife when it is run in many short ticks', () => {
  let state = initialize({ pattern: CLASSICS.gosperGun });
  for (let i = 0; i < 300; i++) state = step(state, { type: 'tick', count: 100 });
  expect(algorithmOf(state)).toBe('HashLife');
});

it('gives up a first trial on what turns out to be chaos', () => {
  const names = [];
  for (const state of evolve(initialize({ pattern: '2o$2o!', rule: 'B2/S3' }), 2 ** 40)) {
    if (names.push(algorithmOf(state)) > 200 || names.at(-1) === 'tiles') break;
  }
  expect(withoutRepeats(names)).toEqual(['HashLife', 'tiles']);
});

it('goes back to tiles when a leap is followed by single generations of chaos', () => {
  let state = step(initialize({ pattern: CLASSICS.pulsar }), { type: 'tick', count: 2 ** 30 });
  expect(algorithmOf(state)).toBe('HashLife');
  state = step(state, { type: 'place', pattern: soup, x: 50, y: 50 });
  for (let i = 0; i < 20; i++) state = step(state, { type: 'tick' });
  expect(algorithmOf(state)).toBe('tiles');
  expect(population(state)).toBeGreaterThan(10_000n);
});
