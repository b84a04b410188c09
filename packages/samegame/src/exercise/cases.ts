// The calls to make of each function, and what counts as a right answer to each.
import type { Position } from '@recreo/core';
import { isRecord, show } from '@recreo/core/authoring';
import { getBlock, largestBlock, sortBlock, toPositions } from '../blocks';
import { countColors, hasBlock, positionOf, widthOf } from '../board';
import { forEachBlock } from '../flood';
import { DIFFICULTIES, stateOf } from '../initialize';
import { points } from '../scoring';
import { removeBlock } from '../transition';
import type { Block, Board } from '../types';
import type { FunctionName } from './types';

export interface Case {
  readonly args: readonly unknown[];
  /** What was expected, if `answer` is wrong. */
  readonly judge: (answer: unknown) => string | undefined;
}

/** Not 0, so that a score that is replaced rather than added to shows. */
const SCORE = 7;

/** The cases of each function that takes a board, or a block of one. */
export const CASES_ON: Readonly<
  Record<Exclude<FunctionName, 'initialize'>, (board: Board) => Case[]>
> = {
  getBlock: (board) =>
    Array.from({ length: board.length * widthOf(board) }, (_, cell) => {
      const position = positionOf(cell, widthOf(board));
      const block = getBlock(board, position);
      const judge = (answer: unknown) =>
        isSameBlock(answer, block) ? undefined : `${describe(block)} in any order`;
      return { args: [board, position], judge };
    }),

  largestBlock(board) {
    const largest = largestBlock(board);
    const tied = blocksOf(board).filter(({ length }) => length === largest.length);
    const judge = (answer: unknown) =>
      tied.some((block) => isSameBlock(answer, block))
        ? undefined
        : `${describe(largest)}${tied.length > 1 ? ' or another block as large' : ''}`;
    return [{ args: [board], judge }];
  },

  points: (board) =>
    blocksOf(board).map((block) => {
      const expected = points(block, board);
      const judge = (answer: unknown) => (answer === expected ? undefined : String(expected));
      return { args: [block, board], judge };
    }),

  sortBlock: (board) =>
    blocksOf(board).map((block) => {
      const sorted = sortBlock(block);
      const judge = (answer: unknown) =>
        isPositions(answer) && keyOf(answer) === keyOf(sorted) ? undefined : describe(sorted);
      return { args: [block], judge };
    }),

  removeBlock: (board) =>
    blocksOf(board).map((block) => {
      const state = stateOf(board, SCORE);
      const next = removeBlock(block, state);
      const judge = (answer: unknown) =>
        isRecord(answer) &&
        isRows(answer.board) &&
        answer.board.join() === next.board.join() &&
        answer.score === next.score &&
        answer.finished === next.finished
          ? undefined
          : describe(next);
      return { args: [block, state], judge };
    }),
};

/** No block, and then each of the board's: as found, and if it has several tiles, in two more orders. */
function blocksOf(board: Board): Block[] {
  const firsts: number[] = [];
  forEachBlock(board, (first) => firsts.push(first));
  const blocks = toPositions(firsts, board).map((position) => getBlock(board, position));
  const reordered = blocks
    .filter(({ length }) => length > 1)
    .flatMap((block) => [sortBlock(block).reverse(), [...block.slice(1), block[0]!]]);
  return [[], ...blocks, ...reordered];
}

const isPositions = (value: unknown): value is Position[] =>
  Array.isArray(value) &&
  Array.from(value).every(
    (item) => isRecord(item) && Number.isInteger(item.row) && Number.isInteger(item.column),
  );

const isRows = (value: unknown): value is string[] =>
  Array.isArray(value) && Array.from(value).every((row) => typeof row === 'string');

const keyOf = (block: Block) => block.map(({ row, column }) => `${row},${column}`).join(' ');

const isSameBlock = (answer: unknown, block: Block) =>
  isPositions(answer) && keyOf(sortBlock(answer)) === keyOf(sortBlock(block));

/** The sizes to deal. The smallest, where chance often leaves no block, are dealt many times. */
const SIZES = [
  [1, 1, 1],
  [1, 2, 20],
  [2, 1, 20],
  [2, 2, 20],
  [2, 3, 20],
  [3, 2, 20],
  [100, 100, 1],
  [500, 500, 1],
] as const;

/** On a board of this many tiles, a fair deal stays within `TOLERANCE` of equal shares. */
const MANY_TILES = 10_000;
const TOLERANCE = 0.15;

/** The cases of `initialize`, from the smallest up. Any fair deal will do. */
export function dealCases(seed: number): Case[] {
  const sized = SIZES.flatMap(([rows, columns, times]) =>
    Array.from({ length: times }, () => ({ options: { rows, columns }, rows, columns })),
  );
  const named = Object.entries(DIFFICULTIES).map(([difficulty, size]) => ({
    options: { difficulty },
    ...size,
  }));
  return [...sized, ...named]
    .sort((a, b) => a.rows * a.columns - b.rows * b.columns)
    .map(({ options, rows, columns }, i) => ({
      args: [{ ...options, seed: seed + i }],
      judge: (answer) => judgeDeal(answer, rows, columns),
    }));
}

function judgeDeal(answer: unknown, rows: number, columns: number): string | undefined {
  if (!isRecord(answer)) return 'a state with board, score and finished';
  const { board, score, finished } = answer;
  const row = new RegExp(`^[A-D]{${columns}}$`);
  if (!isRows(board) || board.length !== rows || !board.every((cells) => row.test(cells))) {
    return `a board of ${rows} × ${columns} in the letters A to D`;
  }
  if (score !== 0) return 'a score of 0';
  if (finished !== false) return 'finished to be false';
  const tiles = rows * columns;
  if (tiles > 1 && !hasBlock(board)) return 'a board with a block to remove';
  const counts = [...countColors(board).values()];
  const isEven = counts.every((count) => Math.abs((4 * count) / tiles - 1) <= TOLERANCE);
  return tiles < MANY_TILES || isEven ? undefined : 'about as many tiles of each of A to D';
}

const MAX_ITEMS = 20;
const MAX_DEPTH = 3;

/** A value as JavaScript would have it typed. It is safe for any answer, and cuts a long one short. */
export function describe(value: unknown, depth = 0): string {
  if (depth === MAX_DEPTH) return show(value);
  const list = <Item>(items: readonly Item[], text: (item: Item) => string) =>
    [...items.slice(0, MAX_ITEMS).map(text), ...(items.length > MAX_ITEMS ? ['…'] : [])].join(', ');
  if (Array.isArray(value)) return `[${list(value, (item) => describe(item, depth + 1))}]`;
  if (!isRecord(value)) return show(value);
  if (typeof value.then === 'function') return 'a promise';
  return `{ ${list(Object.keys(value), (key) => `${key}: ${describe(value[key], depth + 1)}`)} }`;
}
