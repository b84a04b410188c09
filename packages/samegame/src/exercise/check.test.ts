import { describe, expect, it } from 'vitest';
import { gameError, plainRemove } from '../boards.fixture';
import * as ours from '../index';
import { checkExercise, checkFunction } from './index';

const { getBlock, initialize, largestBlock, points, removeBlock, sortBlock } = ours;
const FEW = { boards: 3 };

const tilesOf = (board) =>
  board.flatMap((cells, row) =>
    [...cells].flatMap((tile, column) => (tile === '.' ? [] : { row, column })),
  );

it('passes a right solution that differs wherever it may, under the Spanish names', () => {
  const solution = {
    inicializarJuego: (options) => initialize({ ...options, seed: `other ${options.seed}` }),
    obtenerBloque: (board, position) => getBlock(board, position).reverse(),
    obtenerBloqueMasGrande: (board) =>
      tilesOf(board)
        .map((tile) => getBlock(board, tile))
        .reduce((best, block) => (block.length >= best.length ? block : best), []),
    puntosAGenerar: points,
    ordenarBloque: (block) => sortBlock(block).map(({ row, column }) => ({ column, row })),
    eliminarBloque(block, state) {
      if (block.length < 2) return state;
      const next = plainRemove(state, block[0].row, block[0].column);
      return { ...next, finished: this.obtenerBloqueMasGrande(next.board).length < 2 };
    },
  };
  const { passed, functions } = checkExercise(solution, FEW);
  expect(Object.values(functions).filter((report) => !(report.cases > 100))).toEqual([]);
  expect(passed).toBe(true);
});

describe('a broken function is shown its smallest board', () => {
  const ignoring = (tile) => (board, position) =>
    board[position.row][position.column] === tile ? [] : getBlock(board, position);
  const byText = ({ row, column }) => `${row},${column}`;

  it.each([
    [
      'getBlock',
      'an empty cell as a tile',
      (board, at) =>
        getBlock(
          board.map((row) => row.replaceAll('.', 'I')),
          at,
        ),
      '.',
    ],
    [
      'getBlock',
      'no step up',
      (board, at) => getBlock(board, at).filter(({ row }) => row >= at.row),
      'A/A',
    ],
    ['getBlock', 'its first tile twice', (board, at) => [...getBlock(board, at), at], '.'],
    ['getBlock', 'no fourth colour', ignoring('D'), 'D'],
    [
      'largestBlock',
      'no lone tile',
      (board) => (largestBlock(board).length > 1 ? largestBlock(board) : []),
      'A',
    ],
    [
      'largestBlock',
      'the first block',
      (board) => (tilesOf(board)[0] ? getBlock(board, tilesOf(board)[0]) : []),
      'ABB',
    ],
    ['points', 'no bonus', (block, board) => points(block, board, { bonus: 0 }), 'AA'],
    [
      'points',
      'no square',
      (block, board) => points(block, board) - (block.length > 3 ? 1 : 0),
      'AAAA',
    ],
    [
      'sortBlock',
      'columns first',
      (block) => sortBlock(block).sort((a, b) => a.column - b.column),
      '.A/AA',
    ],
    [
      'sortBlock',
      'numbers as text',
      (block) => [...block].sort((a, b) => (byText(a) < byText(b) ? -1 : 1)),
      './././././././././A/A',
    ],
    [
      'removeBlock',
      'never finished',
      (block, state) => ({ ...removeBlock(block, state), finished: state.finished }),
      'AA',
    ],
    [
      'removeBlock',
      'the score replaced',
      (block, state) => removeBlock(block, { ...state, score: 0 }),
      '.',
    ],
    [
      'removeBlock',
      'tiles that slide',
      (block, state) => {
        const next = removeBlock(block, state);
        return {
          ...next,
          board: next.board.map((row) => row.replaceAll('.', '').padEnd(row.length, '.')),
        };
      },
      '.A/AA',
    ],
  ])('%s: %s', (name, _, broken, board) => {
    expect(checkFunction({ [name]: broken }, name, FEW).failure.board.join('/')).toBe(board);
  });
});

it.each([
  [() => undefined, 'rows: 1, columns: 1', 'a state with'],
  [
    (options) => initialize({ ...options, rows: options.columns, columns: options.rows }),
    'rows: 1, columns: 2',
    '1 × 2',
  ],
  [(options) => ({ ...initialize(options), score: 1 }), 'rows: 1', 'a score of 0'],
  [(options) => ({ ...initialize(options), finished: true }), 'rows: 1', 'finished'],
  [
    (options) =>
      options.columns === 2 ? { board: ['AB'], score: 0, finished: false } : initialize(options),
    'columns: 2',
    'a block',
  ],
  [
    (options) => initialize(options.difficulty ? { ...options, difficulty: 'easy' } : options),
    'medium',
    '10 × 15',
  ],
  [(options) => initialize({ ...options, colors: 3 }), 'rows: 100', 'as many tiles of each'],
])('shows a broken initialize its smallest deal (%#)', (broken, call, message) => {
  expect(checkFunction({ initialize: broken }, 'initialize').failure).toEqual({
    call: expect.stringContaining(call),
    message: expect.stringContaining(message),
  });
});

it('says what was called, expected and given', () => {
  expect(checkFunction({ points: () => '0' }, 'points')).toEqual({
    passed: false,
    failure: { board: ['.'], call: 'points([], ["."])', message: 'Expected 0, but got "0".' },
  });
});

it.each([
  [(block) => block.sort((a, b) => a.row - b.row || a.column - b.column), 'changed its arguments'],
  [(block) => block[0].row, 'It threw TypeError'],
  [
    () => {
      throw 'oops';
    },
    'It threw "oops"',
  ],
  [async (block) => sortBlock(block), 'got a promise'],
  [() => Array(99).fill([[[[]]]]), '[[a list of 1]], …]'],
  [undefined, 'no function sortBlock or ordenarBloque'],
])('names other faults (%#)', (broken, message) => {
  expect(checkFunction({ sortBlock: broken }, 'sortBlock').failure.message).toContain(message);
});

it('fails a solution with a function missing, and refuses what is no solution', () => {
  expect(checkExercise({ points }, FEW)).toMatchObject({
    passed: false,
    functions: { points: { passed: true }, getBlock: { passed: false } },
  });
  expect(() => checkExercise(null)).toThrow(gameError('invalid-argument'));
  expect(() => checkExercise(ours, { boards: -1 })).toThrow(gameError('invalid-options'));
});
