import { createRandom } from '@recreo/core';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FEATURE_NAMES } from './features';
import { playResearchGame } from './player';
import { createFastSimulator, createPlainSimulator, NO_MOVE } from './simulator';
import { WEIGHTS } from './weights';

afterEach(() => vi.unstubAllGlobals());

describe('the fast simulator', () => {
  const simulators = [createFastSimulator(), createPlainSimulator()];

  /** Checks that both leave the same board after every piece. */
  function compare(weights, height, seed) {
    const [fast, plain] = simulators.map((simulator) => {
      const random = createRandom(seed);
      simulator.start(
        height,
        FEATURE_NAMES.map((name) => weights[name] ?? 0),
      );
      const history = [];
      for (let i = 0; i < 25 && history.at(-1)?.cleared !== NO_MOVE; i++) {
        const cleared = simulator.play(random.int(7));
        history.push({ cleared, rows: Array.from({ length: height }, (_, y) => simulator.row(y)) });
      }
      return history;
    });
    expect(fast).toEqual(plain);
  }

  it.each(FEATURE_NAMES)('agrees with the plain one on %s', (name) => {
    // Other terms keep the game going, and make the size of the feature matter.
    const others = { landingHeight: -0.7, holes: -0.6, rowTransitions: -0.3 };
    for (const sign of [-1, 1]) compare({ ...others, [name]: sign }, 8, name);
  });

  it('agrees with it on any board and weights', () => {
    const weight = fc.integer({ min: -500, max: 500 }).map((n) => n / 100);
    const weights = fc.dictionary(fc.constantFrom(...FEATURE_NAMES), weight);
    fc.assert(fc.property(weights, fc.integer({ min: 4, max: 20 }), fc.nat(), compare), {
      numRuns: 15,
    });
  });
});

describe('playResearchGame', () => {
  it('plays the same games for ever', () => {
    const games = Object.values(WEIGHTS).map((weights) => playResearchGame({ seed: 1, weights }));
    expect(games).toMatchInlineSnapshot(`
      [
        {
          "lines": 1583,
          "pieces": 3979,
        },
        {
          "lines": 6892,
          "pieces": 17250,
        },
        {
          "lines": 2021,
          "pieces": 5073,
        },
        {
          "lines": 13908,
          "pieces": 34790,
        },
      ]
    `);
  });

  it('is our player on 10 rows by default', () => {
    const options = { seed: 2, weights: WEIGHTS.recreo, height: 10 };
    expect(playResearchGame({ seed: 2 })).toEqual(playResearchGame(options));
  });

  it('stops at maxPieces, with every cell cleared or on the board', () => {
    const { lines, pieces } = playResearchGame({ seed: 1, height: 20, maxPieces: 5000 });
    expect(pieces).toBe(5000);
    expect(4 * pieces - 10 * lines).toSatisfy((cells) => cells >= 0 && cells < 200);
  });

  it('takes weights of your own', () => {
    expect(playResearchGame({ seed: 1, weights: { holes: 1 } }).lines).toBe(0);
  });

  it('plays the same game without WebAssembly', async () => {
    const options = { seed: 3, height: 5, maxPieces: 60 };
    const expected = playResearchGame(options);
    vi.resetModules();
    const fresh = await import('./player');
    vi.stubGlobal('WebAssembly', undefined);
    expect(fresh.playResearchGame(options)).toEqual(expected);
  });

  it.each([
    [{}, /seed must be/],
    [{ seed: 1, height: 21 }, /height must be a whole number from 4 to 20/],
    [{ seed: 1, maxPieces: -1 }, /maxPieces must be/],
    [{ seed: 1, weights: { hole: 1 } }, /"hole" does not apply/],
    [{ seed: 1, weights: { holes: NaN } }, /weight of holes must be a number/],
    [{ seed: 1, weights: { holes: '1' } }, /weight of holes must be a number/],
  ])('refuses %j', (options, message) => {
    expect(() => playResearchGame(options)).toThrow(message);
  });
});
