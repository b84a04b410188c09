import { GameError, type Position } from '@recreo/core';
import { checkPosition, mistake } from '@recreo/core/authoring';
import { checkRectangle, positionOf, widthOf } from './board';
import { flood, floodLargest, freshMarks } from './flood';
import type { Block, Board } from './types';

/** The block at `position`, that position first: one for a lone tile, none for an empty cell. */
export function getBlock(board: Board, position: Position): Position[] {
  const start = cellAt(checkRectangle(board), position);
  return toPositions(flood(board, start, freshMarks(board)), board);
}

/** The largest block, or on a tie the first in reading order. A lone tile counts. */
export function largestBlock(board: Board): Position[] {
  return toPositions(floodLargest(checkRectangle(board)), board);
}

/** A copy of `block`, sorted by row and then by column. */
export function sortBlock(block: Block): Position[] {
  return [...checkList(block)].sort((a, b) => a.row - b.row || a.column - b.column);
}

export function toPositions(cells: readonly number[], board: Board): Position[] {
  return cells.map((cell) => positionOf(cell, widthOf(board)));
}

export function checkList(block: Block): Block {
  if (Array.isArray(block)) return block as Block;
  throw mistake('invalid-argument', 'A block', 'a list of positions', block);
}

/** The cells of `block`, if it has fewer than two or is exactly one whole block of `board`. */
export function checkBlock(block: Block, board: Board): number[] {
  const cells = Array.from(checkList(block), (position) => cellAt(board, position));
  if (cells.length < 2) return cells;

  const inBlock = freshMarks(board);
  const { length } = flood(board, cells[0]!, inBlock);
  // Each mark is used up, so that a position given twice fails.
  if (length === cells.length && cells.every((cell) => inBlock[cell]!-- === 1)) return cells;
  const message = `The ${cells.length} positions are not one whole block: that of the first has ${length} tiles.`;
  throw new GameError('invalid-argument', message);
}

function cellAt(board: Board, position: Position): number {
  checkPosition(position, board.length, widthOf(board));
  return position.row * widthOf(board) + position.column;
}
