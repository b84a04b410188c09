import { describe, expect, it } from 'vitest';
import { cells, gameError } from './boards.fixture';
import { getBlock, largestBlock, sortBlock } from './index';

// prettier-ignore
const BOARD = [
  '.AABC',
  'BCDAC',
  'BDDDA',
  'ACDCB',
  'CBAAC',
];

describe('getBlock', () => {
  it.each([
    ['the centre, with a neighbour in each direction', '2,2', '1,2 2,1 2,2 2,3 3,2'],
    ['the top edge, with a neighbour to the right', '0,1', '0,1 0,2'],
    ['the bottom edge, with a neighbour to the left', '4,3', '4,2 4,3'],
    ['the left edge, with a neighbour above', '2,0', '1,0 2,0'],
    ['the right edge, with a neighbour below', '0,4', '0,4 1,4'],
    ['a tile whose like touches only its corner', '1,3', '1,3'],
    ['a tile at the end of a row, whose like starts the next', '2,4', '2,4'],
    ['a tile at the start of a row, whose like ends the last', '3,0', '3,0'],
    ['an empty cell', '0,0', ''],
  ])('finds the block at %s', (_, at, block) => {
    const found = getBlock(BOARD, cells(at)[0]);
    expect(sortBlock(found)).toEqual(cells(block));
    expect(found.slice(0, 1)).toEqual(block ? cells(at) : []);
  });

  it('follows a block round corners', () => {
    expect(getBlock(['AAA', 'ABA', 'ABA'], { row: 2, column: 0 })).toHaveLength(7);
  });

  it('refuses a position off the board', () => {
    expect(() => getBlock(BOARD, { row: 5, column: 0 })).toThrow(gameError('out-of-bounds'));
  });
});

describe('largestBlock', () => {
  it.each([
    ['the centre', BOARD.join('/'), '1,2 2,1 2,2 2,3 3,2'],
    ['the top edge', 'AAA/BCB/CBC', '0,0 0,1 0,2'],
    ['the bottom edge', 'ACA/CAC/BBB', '2,0 2,1 2,2'],
    ['the left edge', 'CAB/CBA/CAB', '0,0 1,0 2,0'],
    ['the right edge', 'ABD/BAD/ABD', '0,2 1,2 2,2'],
    ['only lone tiles: the first', '.B/AC', '0,1'],
    ['one colour everywhere', 'AA/AA', '0,0 0,1 1,0 1,1'],
    ['a tie: the first in reading order', 'ABB/ACC', '0,0 1,0'],
    ['more empty cells than tiles', '.../AA.', '1,0 1,1'],
    ['an empty board', '../..', ''],
  ])('with %s', (_, rows, block) => {
    expect(sortBlock(largestBlock(rows.split('/')))).toEqual(cells(block));
  });
});

describe('sortBlock', () => {
  it.each([
    ['', ''],
    ['3,4', '3,4'],
    ['10,1 2,10 2,9 0,5', '0,5 2,9 2,10 10,1'],
    ['1,1 1,0 0,1 0,0', '0,0 0,1 1,0 1,1'],
  ])('sorts a copy of "%s"', (given, sorted) => {
    const block = Object.freeze(cells(given));
    expect(sortBlock(block)).toEqual(cells(sorted));
    expect(sortBlock(block)).not.toBe(block);
  });

  it('refuses what is not a list', () => {
    expect(() => sortBlock('0,0')).toThrow(gameError('invalid-argument'));
  });
});
