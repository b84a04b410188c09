import { describe, expect, it } from 'vitest';
import { activeCells, eventOf, guideline, play, posed, varied, withCode } from './game.fixture';
import { deserialize, PRESETS, serialize, status, step, transition } from './index';
import { attackFor } from './scoring';

describe('garbage', () => {
  const garbage = (rows, hole) => ({ type: 'garbage', rows, hole });
  const start = varied({ garbage: true }, { queue: 'OI', board: ['#.........'] });

  it('lifts the stack, and leaves a piece that is clear of it', () => {
    const { state, events } = transition(start, garbage(2, 9));
    expect(state.board).toEqual(['#.........', '#########.', '#########.']);
    expect([state.active, events]).toEqual([
      start.active,
      [{ ...garbage(2, 9), type: 'garbageAdded' }],
    ]);
  });

  it('lifts a piece as far as it must, and never around it', () => {
    expect(activeCells(step(posed(start, 0, [4, 1]), garbage(3, 0)))[0]).toEqual([4, 3]);
    const upright = posed(play(start, 'h'), 1, [5, 0]);
    expect(activeCells(step(upright, garbage(3, 5)))[0]).toEqual([5, 0]);
    const roofed = varied(
      { garbage: true },
      { queue: 'O', board: ['....##....', '#.........', '#.........'] },
    );
    expect(activeCells(step(posed(roofed, 0, [4, 3]), garbage(3, 0)))[0]).toEqual([4, 6]);
  });

  it('ends the game when it pushes the stack 20 rows past the top', () => {
    expect([39, 40].map((rows) => status(step(start, garbage(rows, 0))))).toEqual([
      'playing',
      'lost',
    ]);
    const lost = step(step(start, garbage(39, 0)), garbage(100, 0));
    expect(deserialize(serialize(lost))).toEqual(lost);
    expect(step(lost, garbage(1, 0))).toBe(lost);
  });

  it.each([
    [guideline(), garbage(1, 0)],
    [start, garbage(0, 0)],
    [start, garbage(101, 0)],
    [start, garbage(1, 10)],
    [start, { type: 'garbage' }],
  ])('is misuse without the variant, or out of range (%#)', (state, action) => {
    expect(() => step(state, action)).toThrow(withCode('invalid-action'));
  });
});

describe('attack', () => {
  const well = (rows, more) => ({
    ...guideline({
      queue: 'I',
      board: [
        '#.........',
        ...Array(4 - rows).fill('#####.###.'),
        ...Array(rows).fill('#####.####'),
      ],
    }),
    ...more,
  });
  const attack = (state) => eventOf(play(state, 'c'), 'cleared').attack;

  it('is 0, 1, 2 and 4 for plain lines, and 1 more back to back', () => {
    expect([1, 2, 3, 4].map((rows) => attack(well(rows)))).toEqual([0, 1, 2, 4]);
    expect([3, 4].map((rows) => attack(well(rows, { backToBack: true })))).toEqual([2, 5]);
  });

  it.each([
    ['none', [0, 1, 2, 4]],
    ['mini', [0, 1, 2, 4]],
    ['full', [2, 4, 6]],
  ])('is, with the spin %s and for 1 line and up, %j', (spin, sent) => {
    const clear = { spin, combo: 0, backToBack: false, perfect: false };
    for (const { attack: table } of Object.values(PRESETS)) {
      expect(sent.map((_, i) => attackFor(table, { ...clear, lines: i + 1 }))).toEqual(sent);
    }
  });

  it('grows with a combo', () => {
    const sent = [...Array(14).keys()].map((combo) => attack(well(1, { combo })));
    expect(sent).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
  });

  it("is 4 for a T-spin double, 10 for a perfect clear, or what the variant's table says", () => {
    const board = ['####......', '###...####', '####.#####'];
    const spin = (variant) => attack(posed(varied(variant, { queue: 'T', board }), 1, [4, 0]));
    expect([spin({}), spin({ attack: { full: [0, 1, 9, 3] } })]).toEqual([4, 9]);
    const last = { ...guideline({ queue: 'I', board: ['###....###'] }), combo: 5 };
    expect(eventOf(last, 'cleared').attack).toBe(10);
  });
});
