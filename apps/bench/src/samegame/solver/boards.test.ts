import { initialize } from '@recreo/samegame';
import { expect, it } from 'vitest';
import { confirm, deduction } from './boards';

it('deducts for each colour with more than two tiles left', () => {
  expect(deduction(['A.B.', 'BACA', 'ABAD'])).toBe(9 + 1);
  expect(deduction(['..'])).toBe(0);
});

it('confirms only a whole game with a true score', () => {
  const start = initialize({ board: ['AAABB'] });
  const corner = { row: 0, column: 0 };
  const claiming =
    (score, ...moves) =>
    () =>
      confirm(start, { score, moves });
  expect(claiming(1001, corner, corner)().board).toEqual(['.....']);
  expect(claiming(1002, corner, corner)).toThrow('It scores 1001, not 1002.');
  expect(claiming(1, corner)).toThrow('not over');
  expect(claiming(1001, corner, corner, corner)).toThrow('no block');
});
