import { expect, it } from 'vitest';
import { initialize, result, status, step, threeBV } from '.';
import { play, reveal } from './play.fixture';

it('floods 1,000 × 1,000 from one corner to the mine in the other', () => {
  const rows = ['*'.padEnd(1000, '.'), ...Array(999).fill('.'.repeat(1000))];
  const state = play(rows, reveal(999, 999));
  expect([status(state), result(state).score, threeBV(rows)]).toEqual(['won', 999_999, 1]);
});

it('gives up on a no-guess deal that is far too dense', () => {
  const start = initialize({
    rows: 9,
    columns: 9,
    mines: 79,
    seed: 1,
    firstClick: 'safe',
    noGuess: true,
  });
  expect(() => step(start, reveal(4, 4))).toThrow(/needs no guess/);
});
