import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { actions, deserialize, initialize, serialize, step, view } from '../index';
import { sample } from './sample';

const games = fc
  .record({
    seed: fc.nat(),
    rules: fc.constantFrom('classic', 'guideline'),
    randomizer: fc.constantFrom('bag', 'uniform'),
  })
  .chain((options) =>
    fc.array(fc.nat(), { maxLength: 150, size: 'max' }).map((picks) =>
      picks.reduce((state, pick) => {
        const choices = actions(state);
        return choices.length > 0 ? step(state, choices[pick % choices.length]) : state;
      }, initialize(options)),
    ),
  );

/** The active piece and those that follow it, as a game on an ever empty board deals them. */
function deal(state, count) {
  let pieces = '';
  for (; pieces.length < count; state = step({ ...state, board: [] }, { type: 'hardDrop' })) {
    pieces += state.active.piece;
  }
  return pieces;
}

describe('sample', () => {
  it('gives a sound state with the same view', () => {
    fc.assert(
      fc.property(games, fc.nat(), (state, seed) => {
        const sampled = sample(JSON.parse(JSON.stringify(view(state))), seed);
        expect(view(sampled)).toEqual(view(state));
        expect(deserialize(serialize(sampled))).toEqual(sampled);
      }),
    );
  });

  it('finishes the bag in any order, then deals whole bags', () => {
    const start = initialize({ seed: 1 });
    const deals = Array.from({ length: 300 }, (_, seed) => deal(sample(view(start), seed), 14));
    for (const pieces of deals) {
      expect(pieces.slice(0, 2)).toBe(deal(start, 2));
      expect([new Set(pieces.slice(0, 7)).size, new Set(pieces.slice(7)).size]).toEqual([7, 7]);
    }
    // Each of the five unseen pieces comes next in about 60 of them.
    const counts = [...deal(start, 7).slice(2)].map(
      (piece) => deals.filter((d) => d[2] === piece).length,
    );
    expect(Math.min(...counts)).toBeGreaterThan(40);
  });

  it('knows nothing of a given queue beyond the preview', () => {
    const [a, b] = ['TIOOO', 'TISZS'].map((queue) => view(initialize({ seed: queue, queue })));
    expect(sample(a, 7)).toEqual(sample(b, 7));
  });

  it('refuses a bad seed', () => {
    expect(() => sample(view(initialize({ seed: 1 })), NaN)).toThrow(/seed must be/);
  });
});
