import { readFileSync } from 'node:fs';
import { DEFAULT_BUDGET, parseReplay, verifyReplay } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import { describe, expect, it } from 'vitest';
import { cost, DIFFICULTIES, engine, initialize, layout, step } from '.';
import { failure, flag, play, reveal } from './play.fixture';

it.each([
  { difficulty: 'easy' },
  { difficulty: 'easy', noGuess: true },
  { rows: 3, columns: 4, mines: 1, firstClick: 'safe' },
])('keeps the contract with %j', (options) => {
  expect(() =>
    checkEngine(engine, { options: (seed) => ({ ...options, seed }), isolation: true }),
  ).not.toThrow();
});

it('shares no layout and no constant with its caller', () => {
  const rows = ['*.', '..'];
  const state = initialize({ layout: rows });
  rows.reverse();
  layout(state).reverse();
  expect(layout(state)).toEqual(['*.', '..']);
  expect([engine, DIFFICULTIES, DIFFICULTIES.easy].every(Object.isFrozen)).toBe(true);
});

const replay = parseReplay(readFileSync(new URL('../samples/replay-1.json', import.meta.url)));

it('verifies the sample replay', () => {
  expect(verifyReplay(engine, replay)).toMatchObject({
    valid: true,
    status: 'won',
    result: { score: 71 },
  });
});

describe('cost', () => {
  it('grows with the cells that a move opens or redraws', () => {
    const state = play(['*.....*.']);
    const moves = [flag(0, 0), reveal(0, 1), reveal(0, 3), reveal(0, 0)];
    expect(moves.map((move) => cost(state, move))).toEqual([1, 2, 6, 9]);
    expect(failure(() => cost(state, reveal(1, 0)))).toMatch(/^out-of-bounds/);
  });

  it('lets through the longest game that the page deals', () => {
    let state = initialize({ rows: 100, columns: 100, mines: 2000, seed: 1, noGuess: true });
    let spent = cost(state, reveal(0, 0));
    state = step(state, reveal(0, 0));
    layout(state).forEach((cells, row) =>
      [...cells].forEach((cell, column) => {
        const move = (cell === '*' ? flag : reveal)(row, column);
        spent += cost(state, move);
        state = step(state, move);
      }),
    );
    expect(state.status).toBe('won');
    expect(spent).toBeLessThan(DEFAULT_BUDGET);
  });

  it('charges for a deal before it is made', () => {
    const huge = { rows: 1000, columns: 1000, mines: 400_000, seed: 1 };
    expect(cost(initialize(huge), flag(0, 0))).toBe(4);
    expect(cost(initialize(huge), reveal(0, 0))).toBe(1_000_000);
    expect(cost(step(initialize(huge), flag(0, 0)), reveal(0, 0))).toBe(4);
    const options = { ...huge, noGuess: true };
    const verdict = verifyReplay(engine, { ...replay, options }, { budget: 2_000_000 });
    expect(verdict.fault).toMatchObject({ code: 'over-budget', index: 0 });
  });
});
