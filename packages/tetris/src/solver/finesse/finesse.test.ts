import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finesse, placements } from '..';
import { createKeyRepeat, initialize, repeatKeys, step, transition, VARIANTS, view } from '../..';

const start = (queue, more = {}) => initialize({ seed: 1, rules: 'guideline', queue, ...more });

/**
 * The finesse chart: for each outline of a piece, in the order of its turns, the presses before the
 * drop by its leftmost column.
 */
const CHART = {
  O: ['122101221'],
  I: ['1210121', '2222112222'],
  S: ['12101221', '222112322'],
  Z: ['12101221', '222112322'],
  T: ['12101221', '223212332', '34323443', '232123322'],
  J: ['12101221', '223212332', '34323443', '232123322'],
  L: ['12101221', '223212332', '34323443', '232123322'],
};

describe('finesse of a placement', () => {
  it.each(Object.entries(CHART))('follows the chart for the %s', (piece, chart) => {
    const seen = view(start(piece));
    const presses = chart.map(() => []);
    for (const placement of placements(seen)) {
      const left = Math.min(...placement.cells.map(({ column }) => column));
      const outline = placement.pose.rotation % chart.length;
      if (placement.spin !== 'none') continue;
      presses[outline][left] = finesse(seen, placement).keys.length - 1;
    }
    expect(presses.map((row) => row.join(''))).toEqual(chart);
  });

  it('holds soft drop for a spin, and takes a half turn where there is one', () => {
    const board = ['####......', '###...####', '####.#####'];
    const seen = view(start('T', { board }));
    const double = placements(seen).find(
      ({ spin, pose }) => spin === 'full' && pose.rotation === 2,
    );
    expect(finesse(seen, double).keys).toEqual(['rotateCw', 'sonicDrop', 'rotateCw', 'hardDrop']);

    const modern = view(start('T', { variant: VARIANTS.modern }));
    const cells = [3, 4, 5].map((column) => ({ row: 18, column })).concat({ row: 19, column: 4 });
    expect(finesse(modern, { cells }).keys).toEqual(['rotate180', 'hardDrop']);
  });

  it('reaches every placement, with no more presses than it has moves', () => {
    const row = fc.integer({ min: 0, max: 1022 }).map((bits) => bits.toString(2).padStart(10, '0'));
    const boards = fc.array(
      row.map((it) => it.replaceAll('0', '.').replaceAll('1', '#')),
      { maxLength: 5 },
    );
    const reaches = fc.property(boards, fc.constantFrom(...'IOTSZJL'), (board, piece) => {
      const state = start(piece, { board });
      for (const placement of placements(view(state))) {
        const { keys, actions } = finesse(view(state), placement);
        const { events } = transition(actions.slice(0, -1).reduce(step, state), actions.at(-1));
        const { cells, spin } = placement;
        expect(events[1]).toMatchObject({ type: 'locked', cells, spin });
        expect(keys.length).toBeLessThanOrEqual(placement.actions.length);
      }
    });
    fc.assert(reaches, { seed: 1, numRuns: 20 });
  });

  it('refuses a place in mid-air, a game that is over, and what is no placement', () => {
    const seen = view(start('O'));
    expect(() => finesse(seen, seen.active)).toThrow('No keys bring the O to rest there.');
    expect(() => finesse({ ...seen, active: null }, seen.active)).toThrow('no piece in play');
    expect(() => finesse(seen, { cells: [] })).toThrow('an object with 4 cells');
    expect(() => finesse(seen)).toThrow('an object with 4 cells');
  });
});

/**
 * A game from a script: `+left` and `-left` press and release a key, a number waits, and another
 * word is a move.
 */
function record(queue, script, keyRepeat = {}) {
  let keys = createKeyRepeat(keyRepeat);
  const input = (given) => {
    const next = repeatKeys(keys, given);
    keys = next.keys;
    return next.moves;
  };
  const actions = script.split(' ').flatMap((word) => {
    if (/^[+-]/.test(word))
      return input({ type: word[0] === '+' ? 'press' : 'release', key: word.slice(1) });
    if (!/^\d/.test(word)) return { type: word };
    return Array.from({ length: word }).flatMap(() => [
      ...input({ type: 'tick' }),
      { type: 'tick' },
    ]);
  });
  return { options: { seed: 1, rules: 'guideline', queue }, actions };
}

describe('finesse of a game', () => {
  it.each([
    ['a key held to the wall', 'T', '+left 20 -left hardDrop', []],
    ['taps to the wall', 'T', 'left 5 left 5 left hardDrop', ['left left left']],
    [
      'taps at the pace of the delay',
      'O',
      'left 10 left 10 left 5 left hardDrop',
      ['left left left left'],
    ],
    ['a tap back from the wall', 'O', '+right 20 -right left hardDrop', []],
    [
      'a tap back that was not needed',
      'T',
      '+left 20 -left right 5 right hardDrop',
      ['dasLeft right right'],
    ],
    ['a key held through a turn', 'I', '+left 20 rotateCw 6 -left hardDrop', []],
    [
      'a tap after that turn',
      'T',
      '+left 20 -left rotateCw 6 left hardDrop',
      ['dasLeft rotateCw left'],
    ],
    ['a key still held from the last piece', 'TL', '+left 20 hardDrop 10 -left hardDrop', []],
    ['three turns', 'J', 'rotateCw rotateCw rotateCw hardDrop', ['rotateCw rotateCw rotateCw']],
    ['moves before a hold', 'TO', 'left rotateCw hold hardDrop', []],
    ['soft drops, and a lock by gravity', 'T', 'left softDrop softDrop right 1300', ['left right']],
  ])('judges %s', (_, queue, script, pressed) => {
    const { faults } = finesse(record(queue, script));
    expect(faults.map((fault) => fault.pressed.join(' '))).toEqual(pressed);
  });

  it('says which piece it was, and what would have done', () => {
    const game = record('OT', 'hardDrop right 5 right 5 right 5 right hardDrop hardDrop');
    expect(finesse(game)).toMatchObject({
      pieces: 3,
      extraPresses: 3,
      faults: [{ index: 1, piece: 'T', fewest: ['dasRight'] }],
    });
  });

  it('finds no fault in the fewest keys, under any key repeat', () => {
    const wait = (max) => fc.integer({ min: 0, max: 2 * max }).map((halves) => halves / 2);
    const timings = fc.record({ delay: wait(16), interval: wait(6) });
    const isClean = fc.property(
      timings,
      fc.constantFrom(...'IOTSZJL'),
      fc.nat(),
      (keyRepeat, piece, n) => {
        const seen = view(start(piece));
        const all = placements(seen);
        const words = finesse(seen, all[n % all.length]).keys.map((key) =>
          key.replace(/das(.*)/, (_, side) => `+${side} 60 -${side}`.toLowerCase()),
        );
        expect(finesse(record(piece, words.join(' 7 '), keyRepeat), { keyRepeat }).faults).toEqual(
          [],
        );
      },
    );
    fc.assert(isClean, { seed: 1, numRuns: 300 });
  });

  it('refuses a match', () => {
    const match = { game: 'tetris-versus', options: { seed: 1 }, actions: [] };
    expect(() => finesse(match)).toThrow(expect.objectContaining({ code: 'unsupported' }));
  });
});
