import { describe, expect, it } from 'vitest';
import { perfectClearRate } from '..';
import { plainClears } from './plain-clears.fixture';

/** The perfect-clear opener, with its I still in the hold, and with it placed. */
const OPENER = ['####.....#', '####....##', '####...###', '####....##'];
const WITH_I = ['#####....#', '#####...##', '#####..###', '#####...##'];

/** Every order fails here, so `failed` lists what the patterns stand for. */
function ordersOf(patterns, pieces) {
  const board = Array(pieces).fill('.#.#.#.###');
  return perfectClearRate({ board, patterns, variant: { hold: false } }).failed;
}

describe('perfectClearRate', () => {
  // The rates that players quote for the opener: 84.6% and 61.2%.
  it.each([
    [OPENER, 'I,*p4', 711, 840],
    [WITH_I, '*p4', 514, 840],
  ])('gives the known rate of %j with %s', (board, patterns, solved, total) => {
    const rate = perfectClearRate({ board, patterns });
    expect(rate).toMatchObject({ solved, total, lines: 4 });
    expect(new Set(rate.failed).size).toBe(total - solved);
  });

  it.each([
    ['with a piece to spare', '[TIJ]!,[LO]', {}, 12],
    ['with the last piece from the hold', '[TIJLS]p3', {}, 60],
    ['without a hold', '[TIJLS]p3', { hold: false }, 60],
  ])('fails the orders that no moves can play, %s', (_, patterns, variant, total) => {
    const rate = perfectClearRate({ board: WITH_I, patterns, variant });
    const orders = ordersOf(patterns, total === 12 ? 4 : 3);
    const fails = (queue) => plainClears({ board: WITH_I, lines: 4, queue, variant }).size === 0;
    expect(rate.failed).toEqual(orders.filter(fails));
    expect([rate.total, rate.solved > 0]).toEqual([total, true]);
  });

  it('counts only the pieces that a clear can use, and each order once', () => {
    expect(perfectClearRate({ board: WITH_I, patterns: '*p7; T,*p6' }).total).toBe(840 + 90);
  });

  it.each([2, 5, 64])('adds up over %i shards', (count) => {
    const options = { board: OPENER, patterns: 'I,*p4' };
    const parts = Array.from({ length: count }, (_, i) =>
      perfectClearRate({ ...options, shard: { index: i + 1, count } }),
    );
    expect(parts.reduce((sum, { total }) => sum + total, 0)).toBe(840);
    expect(parts.flatMap(({ failed }) => failed).sort()).toEqual(perfectClearRate(options).failed);
  });

  it('lists no more failures than asked, and reports its progress up to 1', () => {
    const seen = [];
    const onProgress = (done) => seen.push(done);
    const rate = perfectClearRate({ board: WITH_I, patterns: '*p4', maxFailed: 3, onProgress });
    expect([rate.solved, rate.failed.length]).toEqual([514, 3]);
    expect(seen).toEqual(seen.toSorted());
    expect(seen.at(-1)).toBe(1);
  });

  it.each([
    [{ patterns: '*!,*!,*p2', lines: 6 }, 'too-large', /1066867200 orders/],
    [{ patterns: 'I'.repeat(101) }, 'too-large', /100 pieces/],
    [{}, 'invalid-options', /patterns/],
  ])('refuses %j', (options, code, message) => {
    expect(() => perfectClearRate(options)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});

describe('patterns', () => {
  // The counts in solution-finder's manual.
  it.each([
    ['I', 1, 1],
    ['[SZLJ]', 1, 4],
    ['[^TI]', 1, 5],
    ['[SZLJ]p2', 2, 12],
    ['*', 1, 7],
    ['*p3', 3, 210],
    ['[SZLJ]!', 4, 24],
    ['L , *', 2, 7],
    ['I , [TIJLSZO]p4', 5, 840],
    ['[^T]!', 6, 720],
  ])('%s is %i pieces in %i orders', (patterns, pieces, count) => {
    expect(ordersOf(patterns, pieces)).toHaveLength(count);
  });

  it.each([
    '[SZ] , O, [JL]',
    '[sz]o[j,l]',
    "'S,O,[JL];Z,O,[JL]'",
    '\uFEFF# Mine\r\n  SO[JL] # with an S\r\n\r\nZ O [JL]p1',
  ])('reads %j', (patterns) => {
    expect(ordersOf(patterns, 3)).toEqual(['SOJ', 'SOL', 'ZOJ', 'ZOL']);
  });

  it.each([
    ['T\n*p8', 'Line 2: In "*p8", "*p8" draws 8 of 7 pieces.'],
    ['[]', 'draws 1 of 0'],
    ['*p0', 'draws 0 of 7'],
    ['[TT]', 'names a piece twice'],
    ['[TI', 'In "[TI", "[" is not one of IOTSZJL'],
    ['* p4', '"p" is not'],
    ['T;I,O', 'In "I,O", the number of pieces is 2, and not 1 as before'],
    ['# Nothing', 'There is no pattern'],
  ])('refuses %j', (patterns, message) => {
    expect(() => ordersOf(patterns, 1)).toThrow(message);
  });
});
