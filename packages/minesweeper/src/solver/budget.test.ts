import { expect, it } from 'vitest';
import { attempt } from './budget';

const spending = (steps) => (budget) => {
  budget.spend(steps);
  return 'done';
};

it('gives up an attempt only once it is past its steps', () => {
  expect([attempt(10, spending(10)), attempt(10, spending(11))]).toEqual(['done', undefined]);
});

it('lets any other error through', () => {
  expect(() => attempt(10, () => JSON.parse('{'))).toThrow(SyntaxError);
});
