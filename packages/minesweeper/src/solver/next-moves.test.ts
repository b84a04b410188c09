import { describe, expect, it } from 'vitest';
import { nextMoves, player, probabilities, safeCells } from '.';
import { actions, initialize, layout, status, step, view } from '..';
import { failure, flag, play, reveal } from '../play.fixture';
import { randomPosition, winsByMove } from './brute-force.fixture';

const blank = (rows, columns) => Array(rows).fill('#'.repeat(columns));

describe('nextMoves', () => {
  it.each([
    [blank(16, 30), 'safe', 0, 0],
    [blank(16, 30), null, 0, 0],
    [blank(16, 30), undefined, 3, 3],
    [blank(16, 16), 'opening', 2, 2],
    [blank(1, 9), 'opening', 0, 2],
  ])('starts where the rule makes it best (%#)', (rows, firstClick, row, column) => {
    expect(nextMoves({ rows, mines: 3 }, { firstClick })).toEqual([{ row, column }]);
  });

  it('finds safe cells by one number, by several, and by the total', () => {
    expect(nextMoves({ rows: ['0F##'], mines: 1 })).toEqual([{ row: 0, column: 1 }]);
    expect(nextMoves({ rows: ['121', '###'], mines: 2 })).toEqual([{ row: 1, column: 1 }]);
    expect(nextMoves({ rows: ['#1##'], mines: 1 })).toEqual([{ row: 0, column: 3 }]);
  });

  it('has no move when only mines are left', () => {
    expect(nextMoves({ rows: ['1F#'], mines: 2 })).toEqual([]);
    expect(nextMoves({ rows: ['##'], mines: 2 })).toEqual([]);
  });

  it('refuses an impossible position and bad settings', () => {
    expect(failure(() => nextMoves({ rows: ['#1###'], mines: 4 }))).toMatch(/^impossible/);
    expect(failure(() => nextMoves({ rows: ['#8'], mines: 1 }))).toMatch(/^impossible/);
    expect(failure(() => nextMoves({ rows: ['#1#'], mines: 1 }, { budget: 1 }))).toMatch(
      /^over-budget/,
    );
    expect(failure(() => nextMoves({ rows: ['##'], mines: 1 }, { firstClick: 'x' }))).toMatch(
      /^invalid-options/,
    );
  });

  it('guesses as well as a search of every move when few layouts are left', () => {
    const guesses = Array.from({ length: 120 }, (_, seed) =>
      randomPosition(seed, 3, 4, 4, 2 + (seed % 3)),
    ).filter((position) => safeCells(position).length === 0);
    expect(guesses.length).toBeGreaterThan(30);
    for (const position of guesses) {
      const wins = winsByMove(position);
      const [{ row, column }] = nextMoves(position);
      const hidden = wins.filter((_, cell) => position.rows.join('')[cell] === '#');
      expect(wins[row * 4 + column], position.rows.join('/')).toBe(Math.max(...hidden));
    }
  });

  const padded = (...rows) => blank(12, 12).map((_, row) => (rows[row] ?? '').padEnd(12, '#'));

  it('plays a walled-in coin flip before any safer guess', () => {
    const [{ row, column }] = nextMoves({ rows: padded('#4#*', '****'), mines: 20 });
    expect([`0,0`, `0,2`]).toContain(`${row},${column}`);
  });

  it('plays a coin flip first when it can tell of other cells', () => {
    // The 2 has one mine in the pair beside it. Only the mines below could have told which.
    const [{ row, column }] = nextMoves({ rows: padded('2#', '*#', '***'), mines: 20 });
    expect([`0,1`, `1,1`]).toContain(`${row},${column}`);
  });

  it('falls back on the safest cell when none can tell anything', () => {
    // Far too many layouts to search, and every hidden cell is walled in by mines.
    const { row, column } = nextMoves({ rows: ['*#'.repeat(30)], mines: 40 })[0];
    expect([row, column % 2]).toEqual([0, 1]);
  });

  it('prefers a corner, which may open, to an equally safe cell in the middle', () => {
    const rows = ['1'.padEnd(30, '#'), ...blank(15, 30)];
    const [{ row, column }] = nextMoves({ rows, mines: 99 });
    expect(probabilities({ rows, mines: 99 })[row][column]).toBeLessThan(0.21);
    expect(row === 0 || row === 15 || column === 0 || column === 29).toBe(true);
  });
});

describe('player', () => {
  function playOut(start, onMove = () => {}) {
    const choose = player({ seed: 0 });
    let state = start;
    while (status(state) === 'playing') {
      const moves = choose(view(state), actions(state));
      onMove(state, moves);
      state = moves.reduce(step, state);
    }
    return status(state);
  }

  it('takes a wrong flag off first', () => {
    const state = play(['..*.'], flag(0, 1), reveal(0, 0));
    expect(player({ seed: 0 })(view(state), [])).toEqual([
      { ...flag(0, 1), on: false },
      reveal(0, 1),
    ]);
  });

  it('never guesses on a no-guess board', () => {
    for (let seed = 0; seed < 5; seed++) {
      const start = step(initialize({ difficulty: 'hard', seed, noGuess: true }), reveal(3, 3));
      expect(playOut(start, (state) => expect(safeCells(view(state))).not.toEqual([]))).toBe('won');
    }
  });

  it('guesses one cell, only when none is safe, and wins its share of hard games', () => {
    const ends = Array.from({ length: 30 }, (_, seed) =>
      playOut(initialize({ difficulty: 'hard', seed }), (state, moves) => {
        if (!moves.some(({ row, column }) => layout(state)?.[row][column] === '*')) return;
        expect([moves.length, safeCells(view(state))]).toEqual([1, []]);
      }),
    );
    expect(ends.filter((end) => end === 'won').length).toBeGreaterThanOrEqual(10);
  });
});
