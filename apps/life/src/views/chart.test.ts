// @vitest-environment happy-dom
import { expect, it } from 'vitest';
import { addCount } from './chart';

it('keeps a history short, with both its ends, and forgets what is scrubbed away', () => {
  const counts = Array.from({ length: 3000 }, (_, i) => ({ generation: i, population: i }));
  const history = counts.reduce(addCount, []);
  expect(history.length).toBeLessThanOrEqual(600);
  expect([history[0], history.at(-1)]).toEqual([counts[0], counts[2999]]);
  expect(addCount(history, counts[1])).toEqual(counts.slice(0, 2));
});
