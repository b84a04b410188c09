import { expect, it } from 'vitest';
import { initialize, step } from '../index';
import { blocksOf, playExcerpt } from './excerpt';

const remove = (row, column) => ({ type: 'remove', row, column });
const columnsOf = (block) => block.map(({ column }) => column).sort();

// The Bs go, which joins the As; then the As; then the Cs, which by then are at the far left.
const start = initialize({ board: ['ABBACC'] });
const blocks = blocksOf(start, [remove(0, 1), remove(0, 0), remove(0, 0)]);

it('knows each block by where its tiles began', () => {
  expect(blocks.map(columnsOf)).toEqual([
    [1, 2],
    [0, 3],
    [4, 5],
  ]);
});

it('plays a later move where its tiles now are', () => {
  const { moves, state } = playExcerpt(start, [blocks[0], blocks[2]]);
  expect(moves).toEqual([remove(0, 1), remove(0, 2)]);
  expect(state.board).toEqual(['AA....']);
});

it('passes over a move that needed one that was left out', () => {
  expect(playExcerpt(start, blocks.slice(1)).moves).toEqual([remove(0, 4)]);
});

it('follows tiles as they fall', () => {
  const tower = initialize({ board: ['A.', 'B.', 'BA'] });
  const moves = [remove(1, 0), remove(2, 0)];
  const taken = blocksOf(tower, moves);
  expect(taken[1]).toEqual([
    { row: 0, column: 0 },
    { row: 2, column: 1 },
  ]);
  expect(playExcerpt(tower, taken)).toEqual({ moves, state: moves.reduce(step, tower) });
});
