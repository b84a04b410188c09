import { describe, expect, it } from 'vitest';
import { initialize, layout, maxMines, status, step, view } from '.';
import { chiSquared, chiSquaredLimit, failure, reveal } from './play.fixture';

const dealt = (options, row, column) => layout(step(initialize(options), reveal(row, column)));

describe('initialize', () => {
  it.each([
    ['easy', 9, 9, 10],
    ['medium', 16, 16, 40],
    ['hard', 16, 30, 99],
  ])('knows the size of %s', (difficulty, rows, columns, mines) => {
    expect(view(initialize({ difficulty, seed: 1 }))).toEqual({
      rows: Array(rows).fill('#'.repeat(columns)),
      mines,
      flags: 0,
      revealed: 0,
      wrongFlags: [],
      firstClick: 'opening',
      noGuess: false,
      status: 'playing',
    });
    expect(dealt({ difficulty, seed: 1 }, 0, 0).join('').replaceAll('.', '')).toHaveLength(mines);
  });

  it('keeps its own copy of a layout', () => {
    const rows = ['*.'];
    const state = initialize({ layout: rows });
    rows[0] = '.*';
    expect(layout(state)).toEqual(['*.']);
  });

  it('takes sides of 1,000', () => {
    expect(view(initialize({ layout: ['.'.repeat(1000)] })).rows[0]).toHaveLength(1000);
    expect(view(initialize({ layout: Array(1000).fill('.') })).rows).toHaveLength(1000);
  });

  const custom = { rows: 5, columns: 5, mines: 1, seed: 1 };
  it.each([
    [null, /^invalid-options/],
    [{ difficulty: 'easy' }, /^invalid-options: seed/],
    [{ difficulty: 'expert', seed: 1 }, /^invalid-options: difficulty/],
    [{ difficulty: 'easy', seed: 1, mines: 3 }, /^invalid-options.*"mines"/],
    [{ ...custom, rows: 1001 }, /^too-large: rows/],
    [{ ...custom, columns: 0 }, /^invalid-options: columns/],
    [{ ...custom, mines: 17 }, /^invalid-options: mines, on 5 × 5 .* 0 to 16, not 17/],
    [{ ...custom, mines: 25, firstClick: 'safe' }, /^invalid-options.* 0 to 24, not 25/],
    [{ ...custom, firstClick: 'any' }, /^invalid-options: firstClick/],
    [{ ...custom, noGuess: 'yes' }, /^invalid-options: noGuess/],
    [{ layout: ['.'], seed: 1 }, /^invalid-options.*"seed"/],
    [{ layout: ['**'] }, /^invalid-options.*safe cell/],
    [{ layout: '*.' }, /^invalid-argument: A layout must be/],
    [{ layout: [''] }, /^invalid-argument: A layout must be/],
    [{ layout: ['*.', '.'] }, /^invalid-argument: Row 2 of the layout has 1 cells/],
    [{ layout: ['*.', ['.', '.']] }, /^invalid-argument: Row 2 of the layout is a list/],
    [{ layout: ['*.', 'x.'] }, /^invalid-argument: Row 2, column 1 of the layout is "x"/],
    [{ layout: ['.'.repeat(1001)] }, /^too-large/],
    [{ layout: Array(1001).fill('.') }, /^too-large/],
  ])('refuses bad options (%#)', (options, error) => {
    expect(failure(() => initialize(options))).toMatch(error);
  });
});

describe('a deal', () => {
  it('is frozen', () => {
    expect(dealt({ difficulty: 'easy', seed: 42 }, 4, 4)).toMatchInlineSnapshot(`
      [
        "..*...**.",
        "....*....",
        ".........",
        ".........",
        ".........",
        ".........",
        ".**......",
        ".*.....*.",
        "...*..*..",
      ]
    `);
    expect(dealt({ difficulty: 'easy', seed: '42' }, 4, 4)).toEqual(
      dealt({ difficulty: 'easy', seed: 42 }, 4, 4),
    );
  });

  it('fills all but what the first click spares', () => {
    const full = step(initialize({ rows: 5, columns: 5, mines: 16, seed: 1 }), reveal(2, 2));
    expect([status(full), full.random]).toEqual(['won', null]);
    const options = { rows: 2, columns: 3, mines: 5, seed: 1, firstClick: 'safe' };
    expect(dealt(options, 1, 2)).toEqual(['***', '**.']);
    expect([maxMines(1, 5, 'opening'), maxMines(5, 2, 'opening')]).toEqual([2, 4]);
  });

  it.each([
    ['safe', 55],
    ['opening', 28],
  ])('is uniform under the %s rule', (firstClick, layouts) => {
    const counts = {};
    for (let seed = 0; seed < 15 * layouts; seed++) {
      const rows = dealt({ rows: 3, columns: 4, mines: 2, seed, firstClick }, 0, 0).join('/');
      counts[rows] = (counts[rows] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(layouts);
    expect(chiSquared(Object.values(counts))).toBeLessThan(chiSquaredLimit(layouts));
  });
});
