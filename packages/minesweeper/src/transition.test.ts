import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { actions, initialize, layout, result, status, step, toText, transition, view } from '.';
import { chord, failure, flag, listNeighbours, play, reveal } from './play.fixture';

const A = ['*..', '...', '...'];

function expectRefused(state, action) {
  const next = transition(state, action);
  expect(next.state).toBe(state);
  expect(next.events).toEqual([]);
}

describe('reveal', () => {
  it('shows the mines among the eight neighbours', () => {
    expect(play(['***', '*.*', '***', '...'], reveal(1, 1)).board[1]).toBe('#8#');
    expect(transition(play(A), reveal(0, 1)).events).toEqual([
      { type: 'revealed', cells: [{ row: 0, column: 1, count: 1 }] },
    ]);
  });

  it('floods from a zero, across corners too', () => {
    const state = play(['...*.', '.....', '.....', '*....', '.*...'], reveal(0, 0));
    expect(toText(state)).toBe(['001##', '00111', '11000', '#2100', '##100'].join('\n'));
    expect([status(state), result(state)]).toEqual(['playing', { score: 20 }]);
  });

  it('lists cells as the flood reaches them, and flags the mines on a win', () => {
    const { state, events } = transition(play(['....*']), reveal(0, 1));
    const cells = [1, 0, 2, 3].map((column) => ({ row: 0, column, count: column === 3 ? 1 : 0 }));
    expect(events).toEqual([
      { type: 'revealed', cells },
      { type: 'gameOver', status: 'won' },
    ]);
    expect(view(state)).toMatchObject({ rows: ['0001F'], flags: 1, revealed: 4, wrongFlags: [] });
  });

  it('shows the mines and the wrong flags on a loss', () => {
    const before = play(['*.*', '..*'], flag(0, 0), flag(1, 0), reveal(0, 1));
    expect(view(before).wrongFlags).toEqual([]);
    const { state, events } = transition(before, reveal(1, 2));
    expect(events).toEqual([
      { type: 'exploded', cells: [{ row: 1, column: 2 }] },
      { type: 'gameOver', status: 'lost' },
    ]);
    expect(view(state)).toEqual({
      rows: ['F3*', 'F#X'],
      mines: 3,
      flags: 2,
      revealed: 1,
      wrongFlags: [{ row: 1, column: 0 }],
      firstClick: null,
      noGuess: false,
      status: 'lost',
    });
  });

  it('does nothing on a revealed cell, or after the end', () => {
    expectRefused(play(A, reveal(1, 1)), reveal(1, 1));
    for (const action of [reveal(2, 2), flag(2, 2)]) expectRefused(play(A, reveal(0, 0)), action);
  });

  it('shares the rows that it does not change', () => {
    const before = play(['*..', '...', '..*']);
    const after = step(before, reveal(0, 2));
    expect([before.board[0], after.board[0]]).toEqual(['###', '#10']);
    expect(after.layout).toBe(before.layout);
  });
});

describe('flag', () => {
  it('toggles, or sets with `on`', () => {
    const placed = transition(play(A), flag(0, 1));
    expect(placed.events).toEqual([{ type: 'flagged', row: 0, column: 1, on: true }]);
    expect(placed.state).toMatchObject({ board: ['#F#', '###', '###'], flags: 1 });
    expect(step(play(A), { ...flag(0, 1), on: true })).toEqual(placed.state);
    for (const action of [flag(0, 1), { ...flag(0, 1), on: false }]) {
      const events = [{ type: 'flagged', row: 0, column: 1, on: false }];
      expect(transition(placed.state, action)).toEqual({ state: play(A), events });
    }
    expectRefused(placed.state, { ...flag(0, 1), on: true });
    expectRefused(play(A), { ...flag(0, 1), on: false });
    expectRefused(play(A, reveal(1, 1)), flag(1, 1));
  });

  it('may come before the first reveal, and lays no mines', () => {
    const state = step(initialize({ difficulty: 'easy', seed: 1 }), flag(4, 4));
    expectRefused(state, reveal(4, 4));
    expectRefused(state, chord(0, 0));
    expect(layout(state)).toBeNull();
    expect(step(state, reveal(3, 3)).board[4][4]).toBe('F');
  });
});

describe('chord', () => {
  it('opens every hidden neighbour over a wrong flag, and loses', () => {
    const before = play(['*.*.', '....', '....'], reveal(1, 1), flag(0, 1), flag(1, 0));
    const { state, events } = transition(before, chord(1, 1));
    expect(state.board).toEqual(['XFX#', 'F211', '0000']);
    expect(events.map(({ type }) => type)).toEqual(['revealed', 'exploded', 'gameOver']);
    expect(result(state).score).toBe(7);
  });

  it('does nothing on a hidden cell, or with nothing to open', () => {
    expectRefused(play(A), chord(2, 2));
    expectRefused(play(['.*.'], reveal(0, 0), flag(0, 1)), chord(0, 0));
  });
});

describe('cases that other programs got wrong', () => {
  it('keeps a flag in the way of a flood, and chords a zero', () => {
    const blocked = play(['.....*'], flag(0, 2), reveal(0, 0));
    expect(blocked.board).toEqual(['00F###']);
    expect(status([flag(0, 2), chord(0, 1)].reduce(step, blocked))).toBe('won');
  });

  it('neither reveals a flagged mine nor counts flags as a win', () => {
    const state = play(A, reveal(1, 1), flag(0, 0));
    expectRefused(state, reveal(0, 0));
    expect(status(state)).toBe('playing');
  });

  it('chords only with as many flags as the number', () => {
    expectRefused(play(A, reveal(1, 1)), chord(1, 1));
    expectRefused(play(A, reveal(1, 1), flag(0, 0), flag(0, 1)), chord(1, 1));
    expect(status(play(A, reveal(1, 1), flag(0, 0), chord(1, 1)))).toBe('won');
  });
});

describe('actions', () => {
  it('lists reveals and useful chords', () => {
    expect(actions(play(['*..'], reveal(0, 1)))).toEqual([reveal(0, 0), reveal(0, 2)]);
    expect(actions(play(['*..'], reveal(0, 1), flag(0, 0)))).toEqual([chord(0, 1), reveal(0, 2)]);
    const unflagged = play(['...*'], flag(0, 1), reveal(0, 0), flag(0, 1));
    expect(actions(unflagged)).toEqual([chord(0, 0), reveal(0, 1), reveal(0, 2), reveal(0, 3)]);
    expect(actions(play(A, reveal(0, 0)))).toEqual([]);
  });

  it('lists the flags to take off when they cover every hidden cell', () => {
    const off = [flag(0, 0), flag(0, 1)].map((action) => ({ ...action, on: false }));
    expect(actions(play(['*.'], flag(0, 0), flag(0, 1)))).toEqual(off);
  });
});

it.each([
  [null, /^invalid-action/],
  [{ type: 'dig', row: 0, column: 0 }, /^invalid-action.*"dig"/],
  [reveal(3, 0), /^out-of-bounds: row/],
  [chord(0, -1), /^out-of-bounds: column/],
  [flag(NaN, 0), /^invalid-action/],
  [{ ...flag(0, 0), on: 1 }, /^invalid-action: on/],
])('throws for %j, even after the end', (action, error) => {
  expect(failure(() => step(play(A), action))).toMatch(error);
  expect(failure(() => step(play(A, reveal(0, 0)), action))).toMatch(error);
});

describe('on any layout', () => {
  const rowsOf = (marks) =>
    fc.array(fc.string({ unit: fc.constantFrom(...marks), minLength: 5, maxLength: 5 }), {
      minLength: 4,
      maxLength: 4,
    });
  const layouts = rowsOf('......*').filter((rows) => rows.join('').includes('.'));
  const moves = fc.array(
    fc.record({
      type: fc.constantFrom('reveal', 'flag', 'chord'),
      row: fc.nat(3),
      column: fc.nat(4),
    }),
    { maxLength: 12 },
  );

  /** The rule book, with recursion and a flat list of marks. */
  function playPlainly(rows, list) {
    const mines = rows.join('');
    const around = listNeighbours(rows);
    const marks = [...mines].fill('#');
    const isOver = () =>
      marks.includes('X') || marks.every((mark, i) => mines[i] === '*' || mark >= 0);
    const open = (cell) => {
      if (marks[cell] !== '#') return;
      marks[cell] = mines[cell] === '*' ? 'X' : around[cell].filter((i) => mines[i] === '*').length;
      if (marks[cell] === 0) around[cell].forEach(open);
    };
    for (const { type, row, column } of list) {
      const cell = row * 5 + column;
      if (isOver()) break;
      if (type === 'reveal') open(cell);
      else if (type === 'flag') marks[cell] = { '#': 'F', F: '#' }[marks[cell]] ?? marks[cell];
      else if (around[cell].filter((i) => marks[i] === 'F').length === marks[cell])
        around[cell].forEach(open);
    }
    const shown = marks.includes('X') ? '*' : isOver() ? 'F' : '#';
    return marks.map((mark, i) => (mark === '#' && mines[i] === '*' ? shown : mark)).join('');
  }

  it('agrees with a plain version of the rules', () => {
    fc.assert(
      fc.property(layouts, moves, (rows, list) => {
        expect(play(rows, ...list).board.join('')).toBe(playPlainly(rows, list));
      }),
    );
  });

  it('tells nothing about a hidden cell', () => {
    // The twins differ only behind a wall of mines, where no move reaches.
    const observe = (rows, list) => {
      let state = play(rows);
      return list.flatMap((action) => {
        const { events } = transition(state, action);
        state = step(state, action);
        return status(state) === 'lost'
          ? []
          : [[events, view(state), toText(state), actions(state), result(state)]];
      });
    };
    fc.assert(
      fc.property(layouts, moves, (rows, list) => {
        const [one, other] = ['*.*..', '...**'].map((behind) => [...rows, '*****', behind]);
        expect(observe(one, list)).toEqual(observe(other, list));
      }),
    );
  });
});
