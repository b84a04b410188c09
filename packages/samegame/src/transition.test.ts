import { createRandom, createSession, dispatch, redo, undo } from '@recreo/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDeal, cells, game, gameError, plainRemove, remove } from './boards.fixture';
import {
  actions,
  engine,
  getBlock,
  initialize,
  removeBlock,
  status,
  step,
  transition,
} from './index';

describe('removeBlock', () => {
  it.each([
    ['the centre, and tiles fall', 'ABC/CDA/BDC', '1,1', 'A.C/C.A/BBC', 0],
    ['a whole column, which closes to the left', 'ABC/DBC', '0,1', 'AC./DC.', 0],
    ['several columns', 'ABBCD/ABBDC', '0,1', 'ACD../ADC..', 4],
    ['columns that are apart', 'AAAB/ACAB', '0,0', '.B../CB..', 9],
    ['tiles that leave no column empty, so that nothing slides', 'AAB/CDC', '0,0', '..B/CDC', 0],
    ['the whole board', 'AA/AA', '1,1', '../..', 1004],
  ])('removes %s', (_, before, at, after, score) => {
    const state = game(before, 10);
    const block = getBlock(state.board, cells(at)[0]).reverse();
    expect(removeBlock(block, state)).toEqual(game(after, 10 + score));
  });

  it.each(['', '0,2', '0,0'])('does nothing with "%s"', (block) => {
    const state = game('AAB');
    expect(removeBlock(cells(block), state)).toBe(state);
  });

  it.each([
    ['part of a block', '0,0 0,1'],
    ['a position twice', '0,0 0,1 0,1'],
    ['a tile of another colour', '0,0 0,1 0,3'],
    ['two blocks', '0,0 0,1 0,2 0,3 0,4'],
    ['empty cells', '0,5 0,6'],
  ])('refuses %s', (_, block) => {
    expect(() => removeBlock(cells(block), game('AAABB..'))).toThrow(
      gameError('invalid-argument', 'not one whole block'),
    );
  });
});

describe('step', () => {
  it('plays whole games as the rule book does, with events that rebuild each board', () => {
    fc.assert(
      fc.property(anyDeal, (options) => {
        const random = createRandom(options.seed);
        for (let state = initialize(options); !state.finished;) {
          const action = random.pick(actions(state));
          const next = transition(state, action);
          expect(next.state).toMatchObject(plainRemove(state, action.row, action.column));
          expect(animate(state.board, next.events)).toEqual(next.state.board);
          state = next.state;
          expect(state.finished).toBe(actions(state).length === 0);
        }
      }),
      { numRuns: 40 },
    );
  });

  it('names the actions that there are', () => {
    expect(() => step(game('AA'), { type: 'swap' })).toThrow('one of remove, removeLargest');
  });

  it('removes the largest block', () => {
    expect(step(game('AABBB'), { type: 'removeLargest' })).toEqual(game('AA...', 1));
  });

  it('scores AAA at 1,001, and 0 and 1,001 again through undo and redo', () => {
    const won = dispatch(createSession(engine, { board: ['AAA'] }), remove(0, 0));
    expect([won, undo(won), redo(undo(won))].map(({ state }) => state.score)).toEqual([
      1001, 0, 1001,
    ]);
  });

  it('refuses a lone tile, an empty cell and anything after the end', () => {
    const open = game('AAB.');
    const over = game('AB');
    for (const [state, action] of [
      [open, remove(0, 2)],
      [open, remove(0, 3)],
      [over, remove(0, 0)],
      [over, { type: 'removeLargest' }],
    ]) {
      expect(step(state, action)).toBe(state);
      expect(transition(state, action)).toEqual({ state, events: [] });
    }
  });

  it.each([
    [remove(0, 3), 'out-of-bounds'],
    [remove(0, NaN), 'invalid-action'],
    [{ type: 'swap' }, 'invalid-action'],
    [null, 'invalid-action'],
  ])('throws on %j', (action, code) => {
    expect(() => step(game('AAB'), action)).toThrow(gameError(code));
  });

  it('removes 500 × 500 of one colour without deep recursion', () => {
    const state = step(initialize({ board: Array(500).fill('A'.repeat(500)) }), remove(250, 250));
    expect([status(state), state.score]).toEqual(['won', 249_998 ** 2 + 1000]);
  });
});

describe('events', () => {
  it('say what went, what moved and that the game is over', () => {
    expect(transition(game('C./AA/BD', 5), remove(1, 1)).events).toEqual([
      { type: 'removed', color: 'A', tiles: cells('1,1 1,0'), points: 0 },
      { type: 'moved', moves: [{ from: { row: 0, column: 0 }, to: { row: 1, column: 0 } }] },
      { type: 'gameOver', status: 'lost' },
    ]);
    expect(transition(game('BBB'), remove(0, 0)).events).toMatchObject([
      { points: 1001 },
      { type: 'gameOver', status: 'won' },
    ]);
    expect(transition(game('AABB'), remove(0, 2)).events).toMatchObject([{ type: 'removed' }]);
  });
});

function animate(board, events) {
  const grid = board.map((line) => [...line]);
  const moves = events.find(({ type }) => type === 'moved')?.moves ?? [];
  for (const { row, column } of [...events[0].tiles, ...moves.map(({ from }) => from)])
    grid[row][column] = '.';
  for (const { from, to } of moves) grid[to.row][to.column] = board[from.row][from.column];
  return grid.map((line) => line.join(''));
}
