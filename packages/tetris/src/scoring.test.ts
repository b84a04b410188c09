import { describe, expect, it } from 'vitest';
import { classic, eventsOf, guideline, lockPoints, play, posed } from './game.fixture';
import { PRESETS } from './index';
import { pointsFor } from './scoring';

const WELL = '#########.';
const JUNK = '.#########';
const DOWN_THE_WELL = 'c>>>>';

/** An I over a well that is `lines` deep, with a row under it that stays. */
const overWell = (start, lines, options = {}) =>
  play(start({ board: [...Array(lines).fill(WELL), JUNK], queue: 'I', ...options }), DOWN_THE_WELL);

const spinOf = (state) => eventsOf(state, '!').find(({ type }) => type === 'locked').spin;

describe.each([classic, guideline])('lines under the $name rules', (start) => {
  it.each([
    [0, 0],
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('score, for %i of them, %i × level', (lines, points) => {
    expect(lockPoints(overWell(start, lines))).toBe(points);
    expect(lockPoints(overWell(start, lines, { level: 7 }))).toBe(points * 7);
  });

  it('raise the level every ten, after they are scored', () => {
    const after = (lines) => ({ ...overWell(start, 2, { level: 5 }), lines });
    expect([7, 8, 9, 10, 18].map((lines) => play(after(lines), '!').level)).toEqual([
      5, 6, 6, 5, 6,
    ]);
    expect(lockPoints(after(9))).toBe(300 * 5);
  });

  it('go even when they are apart, and what is above moves down as it is', () => {
    const board = ['T.........', WELL, 'S.SSSSSSS.', WELL];
    expect(play(start({ board, queue: 'I' }), `${DOWN_THE_WELL}!`).board).toEqual([
      'T........I',
      'S.SSSSSSSI',
    ]);
  });
});

describe('the classic rules', () => {
  it('score nothing for drops, chains, spins or an empty board', () => {
    const twice = play(classic({ board: Array(8).fill(WELL), queue: 'II' }), 'vc>>>>! c>>>>!');
    expect(twice).toMatchObject({ board: [], score: 1600, combo: 0, backToBack: false });
    const board = ['####......', '###...####', '####.#####'];
    const spun = play(posed(classic({ board, queue: 'T' }), 1, [4, 0]), 'c');
    expect([spinOf(spun), lockPoints(spun)]).toEqual(['none', 300]);
    expect(eventsOf(spun, '!').at(-1)).toMatchObject({
      combo: 0,
      backToBack: false,
      perfect: false,
    });
  });
});

describe('guideline drops', () => {
  it('score 1 a row soft and 2 a row hard, whatever the level', () => {
    expect(play(guideline({ level: 9 }), 'vvv!').score).toBe(3 + 2 * 16);
  });
});

describe('T-spins', () => {
  const spin = (board, rotation, cell, key) =>
    play(posed(guideline({ board, queue: 'T' }), rotation, cell), key);

  it.each([
    ['full', 400, ['####......', '###...###.', '####.####.'], 1, [4, 0], 'c'],
    [
      'full',
      1600,
      ['##........', '#.........', '#.########', '#..#######', '#.########'],
      0,
      [1, 3],
      'c',
    ],
    ['mini', 100, ['.########.'], 0, [0, 1], 'c'],
    ['mini', 200, ['.#########'], 0, [0, 1], 'c'],
    ['mini', 200, ['#########.'], 0, [7, 1], 'a'],
    ['none', 0, ['###...###.', '####.####.'], 1, [4, 0], 'c'],
  ])('are %s for %i: %j', (kind, points, board, rotation, cell, key) => {
    const spun = spin(board, rotation, cell, key);
    expect([spinOf(spun), lockPoints(spun)]).toEqual([kind, points]);
  });

  /** A T that has just turned into this pose by the kick with this index. */
  const turnedTo = (board, rotation, cell, kick) => {
    const state = posed(guideline({ board, queue: 'T' }), rotation, cell);
    return { ...state, active: { ...state.active, kick } };
  };

  it('count the floor as corners, and are full only if both in front are filled', () => {
    expect(spinOf(turnedTo(['...#......', '..........'], 0, [3, 0], 0))).toBe('mini');
    expect(spinOf(turnedTo(['...#.#....', '..........'], 0, [3, 0], 0))).toBe('full');
    for (const x of [0, 7]) expect(spinOf(turnedTo([], 0, [x, 0], 0))).toBe('none');
  });

  it('count a wall as corners, pointing either way', () => {
    expect(spinOf(turnedTo(['.#........', '..........', '.#........'], 1, [0, 0], 0))).toBe('full');
    expect(spinOf(turnedTo(['........#.', '..........', '........#.'], 3, [8, 1], 0))).toBe('full');
  });

  it('are 400 for a mini double, and full if the fifth kick led there', () => {
    const board = ['..........', '..########', '.#########'];
    expect(lockPoints(turnedTo(board, 1, [0, 0], 3))).toBe(400);
    expect(lockPoints(turnedTo(board, 1, [0, 0], 4))).toBe(1200);
  });

  it('need the turn to be the last movement', () => {
    const board = ['.#........', '..........', '.#........'];
    expect(spinOf(turnedTo(board, 1, [0, 0], null))).toBe('none');
    const overSlot = turnedTo(['.########.'], 1, [0, 1], 0);
    expect([spinOf(overSlot), spinOf(play(overSlot, 'v'))]).toEqual(['none', 'none']);
    const beside = turnedTo(['...#......', '..........'], 0, [4, 0], 0);
    expect(spinOf(play(beside, '<'))).toBe('none');
  });

  it('are for the T alone', () => {
    const state = posed(guideline({ board: ['.....#....', '..........'], queue: 'J' }), 0, [3, 0]);
    expect(spinOf({ ...state, active: { ...state.active, kick: 0 } })).toBe('none');
  });

  it('chain like four lines if they clear, and leave the chain alone if not', () => {
    const single = spin(['.#########'], 0, [0, 1], 'c');
    expect(play(single, '!').backToBack).toBe(true);
    expect(lockPoints({ ...single, backToBack: true })).toBe(300);
    const none = spin(['.########.'], 0, [0, 1], 'c');
    expect(play(none, '!').backToBack).toBe(false);
    expect(lockPoints({ ...none, backToBack: true })).toBe(100);
    expect(play({ ...none, backToBack: true }, '!').backToBack).toBe(true);
  });
});

describe('chains', () => {
  it.each([1, 2, 3])('of difficult clears are broken by a plain clear of %i', (lines) => {
    const chained = { ...overWell(guideline, lines), backToBack: true };
    expect(lockPoints(chained)).toBe(lockPoints(overWell(guideline, lines)));
    expect(play(chained, '!').backToBack).toBe(false);
  });

  it('of clearing locks add 50 more each time, not multiplied by back-to-back', () => {
    let state = guideline({ board: [...Array(8).fill(WELL), JUNK], queue: 'IIO', level: 2 });
    const scores = [DOWN_THE_WELL, DOWN_THE_WELL, ''].map((keys) => {
      const points = lockPoints(play(state, keys));
      state = play(state, `${keys}!`);
      return [points, state.combo];
    });
    expect(scores).toEqual([
      [800 * 2, 1],
      [(1200 + 50) * 2, 2],
      [0, 0],
    ]);
    expect(lockPoints({ ...overWell(guideline, 1), combo: 4 })).toBe(100 + 200);
  });
});

describe('a perfect clear', () => {
  it.each([
    [100 + 800, ['###....###'], 'I', ''],
    [300 + 1200, Array(2).fill('####..####'), 'O', ''],
    [500 + 1800, ['####..####', '####.#####', '####.#####'], 'J', 'c'],
    [800 + 2000, Array(4).fill(WELL), 'I', DOWN_THE_WELL],
  ])('scores %i × level', (points, board, queue, keys) => {
    expect(lockPoints(play(guideline({ board, queue, level: 3 }), keys))).toBe(points * 3);
  });

  it('adds 3,200 for four lines back to back, and nothing extra for a T-spin', () => {
    const four = play(guideline({ board: Array(4).fill(WELL), queue: 'I' }), DOWN_THE_WELL);
    expect(lockPoints({ ...four, backToBack: true })).toBe(1200 + 3200);
    const board = ['.#########', '..########', '.#########'];
    const state = posed(guideline({ board, queue: 'T' }), 1, [0, 0]);
    const spun = { ...state, backToBack: true, active: { ...state.active, kick: 0 } };
    expect(lockPoints(spun)).toBe(1600 * 1.5 + 1800);
  });
});

it.each([
  ['none', [0, 100, 300, 500, 800]],
  ['mini', [100, 200, 400]],
  ['full', [400, 800, 1200, 1600]],
])('scores the spin %s, for 0 lines and up, as the guideline does: %j', (spin, points) => {
  const clear = { spin, combo: 0, backToBack: false, perfect: false };
  const scored = points.map((_, lines) => pointsFor(PRESETS.guideline, { ...clear, lines }));
  expect(scored).toEqual(points);
});
