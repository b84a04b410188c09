import { expect, it } from 'vitest';
import { thrown } from '../counter.fixture';
import { checkBoolean, fieldsOf, integerIn, listOf, numberIn, oneOf, orNull } from './index';

const check = fieldsOf({
  lives: integerIn(1, 9),
  speed: orNull(numberIn(0.5, 2)),
  turn: oneOf(['left', 'right']),
  kicks: listOf(listOf(integerIn(-1, 1), 2, 2), 0, 3),
  goal: fieldsOf({ timed: checkBoolean }),
});

it('gives a frozen copy in a fixed order, without what is undefined', () => {
  const given = { goal: { timed: true }, kicks: [[0, 1]], speed: null, turn: undefined };
  const variant = check('variant', { ...given, other: undefined });
  given.kicks[0].pop();
  expect(JSON.stringify(variant)).toBe('{"speed":null,"kicks":[[0,1]],"goal":{"timed":true}}');
  expect([variant, variant.kicks[0], variant.goal].every(Object.isFrozen)).toBe(true);
  expect(check('variant', { speed: 0.5, turn: 'left' })).toEqual({ speed: 0.5, turn: 'left' });
});

it.each([
  [[], 'variant must be an object, not a list of 0.'],
  [{ live: 1 }, 'variant has no field "live"; expected lives, speed, turn, kicks, goal.'],
  [{ goal: { toString: 1 } }, 'variant.goal has no field "toString"; expected timed.'],
  [{ lives: 10 }, 'variant.lives must be a whole number from 1 to 9, not 10.'],
  [{ speed: NaN }, 'variant.speed must be a number from 0.5 to 2, not NaN.'],
  [{ kicks: 'srs' }, 'variant.kicks must be a list of 0 to 3, not "srs".'],
  [{ kicks: [[0]] }, 'variant.kicks[0] must be a list of 2, not a list of 1.'],
  [{ kicks: [[0, 2]] }, 'variant.kicks[0][1] must be a whole number from -1 to 1, not 2.'],
])('refuses %j by name', (variant, message) => {
  const error = thrown(() => check('variant', variant));
  expect([error.code, error.message]).toEqual(['invalid-options', message]);
});
