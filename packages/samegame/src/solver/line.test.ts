import { describe, expect, it } from 'vitest';
import { initialize, step } from '../index';
import { lineOf, originOf, playExcerpt } from './line';

const remove = (row, column) => ({ type: 'remove', row, column });
const trace = (start, moves) => lineOf(start, { score: moves.reduce(step, start).score, moves });

// The Bs go, which joins the As; then the As; then the Cs, which by then are at the far left.
const start = initialize({ board: ['ABBAACC'] });
const line = trace(start, [remove(0, 1), remove(0, 2), remove(0, 0)]);
const { blocks } = line;

describe('lineOf', () => {
  it('knows each block and column by where it began', () => {
    expect(blocks.map((block) => block.map(originOf))).toEqual([
      [1, 2],
      [0, 3, 4],
      [5, 6],
    ]);
    expect(line.stages.slice(1)).toEqual([
      { board: ['AAACC..'], origins: [0, 3, 4, 5, 6] },
      { board: ['CC.....'], origins: [5, 6] },
    ]);
  });

  it('finds the colour that was saved, and whether the board was cleared', () => {
    expect(line).toMatchObject({ colors: ['A', 'B', 'C'], peak: 1, cleared: true });
    expect(trace(initialize({ board: ['AAB'] }), [remove(0, 0)]).cleared).toBe(false);
  });
});

describe('playExcerpt', () => {
  it('plays a later move where its tiles now are', () => {
    const { opening, from } = playExcerpt(start, [blocks[0], blocks[2]]);
    expect(opening).toEqual([remove(0, 1), remove(0, 3)]);
    expect(from.board).toEqual(['AAA....']);
  });

  it('passes over a move that needed one that was left out', () => {
    expect(playExcerpt(start, blocks.slice(1)).opening).toEqual([remove(0, 5)]);
  });

  it('passes over a move whose tiles have gone with one of another game', () => {
    const other = trace(start, [remove(0, 3), remove(0, 1), remove(0, 1)]);
    const { from } = playExcerpt(start, [blocks[0], blocks[1], ...other.blocks]);
    expect(from.board).toEqual(['.......']);
    expect(playExcerpt(start, [other.blocks[0], blocks[0], blocks[1]]).from.board).toEqual([
      'ACC....',
    ]);
  });

  it('follows tiles as they fall', () => {
    const tower = initialize({ board: ['A.', 'B.', 'BA'] });
    const moves = [remove(2, 0), remove(2, 0)];
    expect(playExcerpt(tower, trace(tower, moves).blocks)).toEqual({
      opening: moves,
      from: moves.reduce(step, tower),
    });
  });
});
