import { expect, it } from 'vitest';
import { initialize, view } from '../index';
import { predict } from './index';

const remove = (column) => ({ type: 'remove', row: 0, column });

it('foresees a move, and leaves the end to the server', () => {
  const seen = view(initialize({ board: ['AAAB'], score: 5 }));
  const { state, events } = predict(seen, remove(0));
  expect(state).toEqual({ board: ['B...'], score: 6, tiles: 1, status: 'lost' });
  expect(events.map(({ type }) => type)).not.toContain('gameOver');
  expect(predict(seen, remove(3)).state).toBe(seen);
});
