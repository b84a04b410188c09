import { expect, it } from 'vitest';
import { sample } from '.';
import { initialize, layout, step, view } from '..';
import { chiSquared, chiSquaredLimit, failure, flag, play, reveal } from '../play.fixture';
import { fittingLayouts } from './brute-force.fixture';

const viewOf = (rows, mines) => ({
  rows,
  mines,
  firstClick: null,
  noGuess: false,
  status: 'playing',
});

it.each([
  ['an interior', ['#1#1##', '######'], 3],
  ['two regions that share the total', ['#1#1###1#1#'], 3],
  ['a certain mine, and flags', ['3#F#', '####', '2##1'], 5],
  ['no number', ['###', '###'], 2],
])('is uniform over the layouts that brute force finds, with %s', (_, rows, mines) => {
  const counts = new Map(fittingLayouts({ rows, mines }).map((cells) => [cells.join(), 0]));
  expect(counts.size).toBeGreaterThan(1);
  for (let seed = 0; seed < 60 * counts.size; seed++) {
    const marks = layout(sample(viewOf(rows, mines), seed)).join('');
    const key = [...marks.matchAll(/\*/g)].map(({ index }) => index).join();
    // A layout that does not fit makes a count of NaN.
    counts.set(key, counts.get(key) + 1);
  }
  expect(chiSquared([...counts.values()])).toBeLessThan(chiSquaredLimit(counts.size));
});

it('gives a state with the same view, at every stage of a game', () => {
  const start = step(initialize({ difficulty: 'hard', seed: 1, noGuess: true }), flag(0, 0));
  const rows = ['*.*', '..*'];
  const lost = play(rows, flag(0, 0), flag(1, 0), reveal(1, 2));
  const won = play(rows, reveal(0, 1), reveal(1, 0), reveal(1, 1));
  for (const state of [start, step(start, reveal(8, 8)), play(rows), lost, won]) {
    expect(view(sample(view(state), 5))).toEqual(view(state));
  }
  expect([sample(view(lost), 5), sample(view(won), 5)]).toEqual([lost, won]);
});

it('leaves the mines unlaid before the first reveal, so that its rule still holds', () => {
  const options = { difficulty: 'easy', firstClick: 'safe' };
  expect(sample(view(initialize({ ...options, seed: 1 })), 2)).toEqual(
    initialize({ ...options, seed: 2 }),
  );
});

it('depends on the seed alone', () => {
  const seen = view(step(initialize({ difficulty: 'hard', seed: 1 }), reveal(8, 8)));
  expect(sample(seen, 1)).toEqual(sample(seen, '1'));
  expect(sample(seen, 1)).not.toEqual(sample(seen, 2));
});

it('refuses what no game can show', () => {
  expect(failure(() => sample(viewOf(['#1###'], 4), 1))).toMatch(/^impossible/);
  expect(failure(() => sample(viewOf(['#1#'], 1)))).toMatch(/^invalid-options: seed/);
  expect(failure(() => sample({ ...viewOf(['#1X'], 2), status: 'lost' }, 1))).toMatch(
    /^invalid-argument/,
  );
});
