import fc from 'fast-check';
import { expect, it } from 'vitest';
import { step, threeBV } from '.';
import { failure, listNeighbours, play, reveal } from './play.fixture';

it.each([
  [['.'], 1],
  [['*'], 0],
  [['*..', '...', '...'], 1],
  [['...', '.*.', '...'], 8],
  [['..*..'], 2],
  [['.*...*.'], 3],
  // The two groups of zeros touch at a corner.
  [['...*', '....', '....', '*...'], 1],
])('of %j is %i', (rows, clicks) => {
  expect(threeBV(rows)).toBe(clicks);
});

it('is the clicks of a player who opens the zeros first', () => {
  const row = fc.string({ unit: fc.constantFrom(...'......*'), minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 3, maxLength: 6 }), (rows) => {
      const marks = rows.join('');
      const around = listNeighbours(rows);
      const safe = [...around.keys()].filter((cell) => marks[cell] === '.');
      const zeros = safe.filter((cell) => around[cell].every((other) => marks[other] === '.'));
      const states = new Set([play(rows)]);
      for (const cell of [...zeros, ...safe]) {
        states.add(step([...states].at(-1), reveal(Math.floor(cell / 7), cell % 7)));
      }
      expect(threeBV(rows)).toBe(states.size - 1);
    }),
  );
});

it('refuses what is not a layout', () => {
  expect(failure(() => threeBV(['#']))).toMatch(/^invalid-argument/);
});
