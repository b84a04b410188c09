// Moves in different parts of the board seldom depend on each other, so some of a good game can be
// played without the rest. Positions shift when a move is left out, so moves are known by their tiles.
import type { Position } from '@recreo/core';
import { getBlock } from '../blocks';
import { extentOf } from '../board';
import { step } from '../transition';
import type { Block, State } from '../types';
import type { Move } from './types';

/** A tile, known by where it was at the start. */
type Tile = Position;

/** Plays a game while following each tile. */
class Tracker {
  readonly moves: Move[] = [];
  /** The tiles of each column that has any, from the floor up. */
  private columns: Tile[][];
  private readonly floor: number;

  constructor(public state: State) {
    const { board } = state;
    const { rows, columns } = extentOf(board);
    this.floor = board.length - 1;
    this.columns = Array.from({ length: columns }, (_, column) =>
      Array.from({ length: rows }, (_, height) => ({ row: this.floor - height, column })).filter(
        ({ row }) => board[row]![column] !== '.',
      ),
    );
  }

  /** The tiles of the block at a position. */
  blockAt(position: Position): Block {
    const block = getBlock(this.state.board, position);
    return block.map(({ row, column }) => this.columns[column]![this.floor - row]!);
  }

  /** Where a tile that is still on the board is now. */
  find(tile: Tile): Position {
    const column = this.columns.findIndex((tiles) => tiles[0]!.column === tile.column);
    return {
      row: this.floor - this.columns[column]!.findIndex(({ row }) => row === tile.row),
      column,
    };
  }

  /** Removes `block`, which is at `position`. */
  remove(position: Position, block: Block): void {
    const move: Move = { type: 'remove', row: position.row, column: position.column };
    const gone = new Set(block);
    this.moves.push(move);
    this.state = step(this.state, move);
    this.columns = this.columns
      .map((tiles) => tiles.filter((tile) => !gone.has(tile)))
      .filter((tiles) => tiles.length > 0);
  }
}

/** The tiles that each of a game's moves takes. */
export function blocksOf(start: State, moves: readonly Move[]): Block[] {
  const tracker = new Tracker(start);
  return moves.map((move) => {
    const block = tracker.blockAt(move);
    tracker.remove(move, block);
    return block;
  });
}

/** Removes some of a game's blocks in their order, passing over any that is not now as it was then. */
export function playExcerpt(start: State, blocks: readonly Block[]) {
  const tracker = new Tracker(start);
  for (const wanted of blocks) {
    const position = tracker.find(wanted[0]!);
    const block = tracker.blockAt(position);
    if (isSameBlock(block, wanted)) tracker.remove(position, block);
  }
  return { moves: tracker.moves, state: tracker.state };
}

function isSameBlock(a: Block, b: Block): boolean {
  const isInB = (tile: Tile) =>
    b.some(({ row, column }) => row === tile.row && column === tile.column);
  return a.length === b.length && a.every(isInB);
}
