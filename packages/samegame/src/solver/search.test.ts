import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { anyVariant } from '../boards.fixture';
import { actions, initialize, step } from '../index';
import { createSearch, MAX_SOLVER_SIDE } from './index';

/** The most points that can still be won, by trying every game in the engine. */
function bruteForce(state, known = new Map()) {
  const key = state.board.join();
  if (!known.has(key)) {
    const gains = actions(state).map((action) => {
      const next = step(state, action);
      return next.score - state.score + bruteForce(next, known);
    });
    known.set(key, gains.length > 0 ? Math.max(...gains) : 0);
  }
  return known.get(key);
}

function solve(state, positions, options?) {
  const search = createSearch(state, options);
  search.advance(positions);
  return search.best();
}

function expectPlayable(state, { score, moves }) {
  for (const move of moves) {
    const next = step(state, move);
    expect(next).not.toBe(state);
    state = next;
  }
  expect(actions(state)).toEqual([]);
  expect(state.score).toBe(score);
}

const deals = (rows, columns, colors) =>
  fc.record({ rows, columns, colors, seed: fc.nat() }).map(initialize);
const between = (min, max) => fc.integer({ min, max });

const standard = initialize({ rows: 15, columns: 15, colors: 5, seed: 1 });

describe('on a small board', () => {
  it('gives up a block now for a larger one later', () => {
    const state = initialize({ board: ['AAABBAAA'], score: 7 });
    expect(solve(state, 100)).toEqual({
      score: 7 + 16 + 1000,
      moves: [
        { type: 'remove', row: 0, column: 3 },
        { type: 'remove', row: 0, column: 0 },
      ],
      optimal: true,
    });
  });

  it.each([
    ['square', deals(between(1, 6), between(1, 6), between(2, 4))],
    ['tall', deals(between(15, 19), between(1, 2), between(6, 9))],
    ['wide', deals(between(2, 3), between(8, 14), between(4, 9))],
  ])('proves the score that brute force finds: %s', (_, states) => {
    const agrees = (state) => {
      const best = solve(state, 1e8);
      expect(best).toMatchObject({ score: bruteForce(state), optimal: true });
      expectPlayable(state, best);
    };
    fc.assert(fc.property(states, agrees), { numRuns: 20 });
  });

  it('proves the score that brute force finds under any variant', () => {
    const options = { rows: between(1, 5), columns: between(2, 6), colors: between(2, 5) };
    const agrees = (deal) => {
      const state = initialize(deal);
      const best = solve(state, 1e8);
      expect(best).toMatchObject({ score: bruteForce(state), optimal: true });
      expectPlayable(state, best);
    };
    const deal = fc.record({ ...options, seed: fc.nat(), variant: anyVariant });
    fc.assert(fc.property(deal, agrees), { numRuns: 100 });
  });

  it('finds the least bad game when every one ends below 0', () => {
    const state = initialize({ board: ['BCBCBCBAA'], variant: { deduction: true } });
    expect(solve(state, 100)).toMatchObject({ score: -5, optimal: true });
  });

  it('gives out a game that is the caller’s to change', () => {
    const search = createSearch(initialize({ board: ['AAB'] }));
    search.best().moves.pop().row = 9;
    expect(search.best().moves).toEqual([{ type: 'remove', row: 0, column: 0 }]);
  });

  it('never calls a game optimal too soon', () => {
    const state = initialize({ rows: 5, columns: 7, colors: 4, seed: 5 });
    const search = createSearch(state);
    expect(search.best().optimal).toBe(false);
    while (!search.best().optimal) search.advance(10);
    expect(search.best().score).toBe(bruteForce(state));
  });

  it('stops once it has its proof', () => {
    const search = createSearch(initialize({ difficulty: 'easy', seed: 1 }));
    search.advance(Number.MAX_SAFE_INTEGER);
    expect(search.positions).toBeLessThan(100_000);
  });

  it.each([[['A']], [['AB', 'BA']], [['..', '..']]])('has no move to make on %j', (board) => {
    const best = solve(initialize({ board, score: 12 }), 10);
    expect(best).toEqual({ score: 12, moves: [], optimal: true });
  });
});

describe('on a large board', () => {
  it('claims the score that the engine gives under any variant', () => {
    const deal = fc.record({ colors: between(3, 9), seed: fc.nat(), variant: anyVariant });
    const confirmed = (options) => {
      const state = initialize({ rows: 9, columns: 11, ...options });
      expectPlayable(state, solve(state, 20_000));
    };
    fc.assert(fc.property(deal, confirmed), { numRuns: 15 });
  });

  it('plays whole games that the engine confirms, for any shape', () => {
    const side = between(1, MAX_SOLVER_SIDE);
    const confirmed = (state) => expectPlayable(state, solve(state, 5000));
    fc.assert(fc.property(deals(side, side, between(2, 9)), confirmed), { numRuns: 25 });
  });

  it.each([2, 9])('takes the largest board, with %i colours, in the least memory', (colors) => {
    const state = initialize({ rows: 32, columns: 32, colors, seed: 1 });
    expectPlayable(state, solve(state, 100_000, { maxMemory: 4 }));
  });

  it('takes the board with the most moves, and the one with the most points', () => {
    const pairs = Array.from({ length: 32 }, (_, row) => (row % 2 ? 'AABB' : 'BBAA').repeat(8));
    const dominoes = initialize({ board: pairs });
    expect(actions(dominoes)).toHaveLength(512);
    expectPlayable(dominoes, solve(dominoes, 0));
    const plain = initialize({ board: Array(32).fill('I'.repeat(32)) });
    expect(solve(plain, 10)).toMatchObject({ score: 1022 * 1022 + 1000, optimal: true });
  });

  it('does better than one whole colour and the bonus', () => {
    const { score } = solve(standard, 300_000);
    expect(score).toBeGreaterThan(43 * 43 + 1000);
  });

  it('only ever improves, and claims no proof', () => {
    const search = createSearch(standard);
    const first = search.best();
    for (let i = 0; i < 20; i++) {
      const { score } = search.best();
      search.advance(20_000);
      expect(search.best().score).toBeGreaterThanOrEqual(score);
    }
    expect(search.best().score).toBeGreaterThan(first.score);
    expect(search.best().optimal).toBe(false);
    expectPlayable(standard, search.best());
  });

  it('finds the same however the work is divided, and beside another search', () => {
    const whole = createSearch(standard);
    const pieces = createSearch(standard);
    const other = createSearch(initialize({ rows: 20, columns: 5, seed: 2 }));
    whole.advance(60_000);
    for (let i = 0; i < 5000; i++) [pieces, other].forEach((search) => search.advance(12));
    expect(pieces.best()).toEqual(whole.best());
    expect(pieces.positions).toBe(whole.positions);
  });

  it('adopts a better game, ignores a worse one, and refuses what is not a whole game', () => {
    const search = createSearch(standard);
    const better = solve(standard, 100_000, { seed: 1 });
    const first = search.best();
    expect(better.score).toBeGreaterThan(first.score);
    search.adopt(better.moves);
    search.adopt(first.moves);
    expect(search.best()).toEqual(better);
    expect(() => search.adopt(better.moves.slice(0, 5))).toThrow('do not end the game');
    expect(() => search.adopt([...better.moves, better.moves[0]])).toThrow('removes nothing');
    expect(() => search.adopt(null)).toThrow('a list of moves');
    search.advance(60_000);
    expectPlayable(standard, search.best());
  });

  it('tries other games with another seed', () => {
    const [one, two] = [1, 2].map((seed) => solve(standard, 50_000, { seed }));
    expect(one.moves).not.toEqual(two.moves);
  });

  it('stays within its memory', () => {
    const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow');
    const large = initialize({ rows: 32, columns: 32, colors: 9, seed: 1 });
    expectPlayable(large, solve(large, 1_500_000, { maxMemory: 4 }));
    const { byteLength } = grow.mock.contexts.at(-1).buffer;
    grow.mockRestore();
    expect(byteLength).toBeGreaterThan(3.5 * 2 ** 20);
    expect(byteLength).toBeLessThanOrEqual(4 * 2 ** 20);
  });
});

describe('limits', () => {
  it.each([
    [33, 2],
    [2, 33],
  ])('refuses %i × %i', (rows, columns) => {
    expect(() => createSearch(initialize({ rows, columns, seed: 1 }))).toThrow(
      expect.objectContaining({
        code: 'too-large',
        message: `The tiles span ${rows} × ${columns}; the solver takes up to 32 × 32.`,
      }),
    );
  });

  it('takes a larger board once its tiles fit', () => {
    const rows = [...Array(48).fill(''), 'AB', 'ABBA'];
    const state = initialize({ board: rows.map((row) => row.padEnd(50, '.')) });
    expectPlayable(state, solve(state, 100));
    expect(solve(state, 100).score).toBe(1002);
  });

  it.each([
    ['invalid-argument', () => createSearch(null)],
    ['invalid-argument', () => createSearch({ board: ['AA', 'A.'], score: 0 })],
    ['invalid-options', () => createSearch(standard, { maxMemory: 3 })],
    ['invalid-options', () => createSearch(standard, { seed: NaN })],
    ['invalid-options', () => createSearch(standard, { seconds: 1 })],
    ['invalid-argument', () => createSearch(standard).advance(-1)],
    ['invalid-argument', () => createSearch(standard).advance(NaN)],
  ])('throws %s on misuse %#', (code, misuse) => {
    expect(misuse).toThrow(expect.objectContaining({ code }));
  });

  it('says so where there is no WebAssembly', async () => {
    vi.resetModules();
    const fresh = await import('./index');
    vi.stubGlobal('WebAssembly', undefined);
    try {
      expect(() => fresh.createSearch(standard)).toThrow(/needs WebAssembly/);
    } finally {
      vi.unstubAllGlobals();
    }
  });
});
