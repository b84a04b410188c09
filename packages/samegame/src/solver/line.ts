// Moves in different parts of the board seldom depend on each other, so some of a good game can be
// played without the rest. Positions shift when a move is left out, so moves are known by their tiles.
import type { Position } from '@recreo/core';
import { getBlock } from '../blocks';
import { extentOf } from '../board';
import { step } from '../transition';
import type { State } from '../types';
import { MAX_SOLVER_SIDE, type Stage } from './kernel';
import type { Game, Move } from './types';

/** A tile, known by where it was at the start: its column times `MAX_SOLVER_SIDE`, plus its height. */
type Tile = number;

/** The tiles that a move takes, in ascending order. */
export type Tiles = readonly Tile[];

/** A game, taken apart so that a search can reuse it. */
export interface Line extends Game {
  /** For each move, the board before it and the tiles that it takes. */
  readonly stages: readonly Stage[];
  readonly blocks: readonly Tiles[];
  /** The colours, by the size of their largest blocks. The first is the one that it saved. */
  readonly colors: readonly string[];
  /** How many moves come before its largest block. */
  readonly peak: number;
  readonly cleared: boolean;
}

export const originOf = (tile: Tile): number => Math.floor(tile / MAX_SOLVER_SIDE);

/** Plays a game while following each tile. */
class Tracker {
  readonly moves: Move[] = [];
  /** The tiles of each column that has any, from the floor up. */
  private readonly columns: Tile[][] = [];
  private readonly floor: number;

  constructor(public state: State) {
    const { board } = state;
    this.floor = board.length - 1;
    for (let column = 0, { columns } = extentOf(board); column < columns; column++) {
      const tiles: Tile[] = [];
      for (let row = this.floor; row >= 0 && board[row]![column] !== '.'; row--) {
        tiles.push(column * MAX_SOLVER_SIDE + tiles.length);
      }
      this.columns.push(tiles);
    }
  }

  stage(): Stage {
    return { board: this.state.board, origins: this.columns.map((tiles) => originOf(tiles[0]!)) };
  }

  blockAt(position: Position): Tiles {
    return getBlock(this.state.board, position)
      .map(({ row, column }) => this.columns[column]![this.floor - row]!)
      .sort((a, b) => a - b);
  }

  /** Where a tile is now, unless it has gone. */
  find(tile: Tile): Position | undefined {
    const column = this.columns.findIndex((tiles) => originOf(tiles[0]!) === originOf(tile));
    const height = this.columns[column]?.indexOf(tile) ?? -1;
    return height < 0 ? undefined : { row: this.floor - height, column };
  }

  /** Removes `block`, which is at `position`. */
  remove({ row, column }: Position, block: Tiles): void {
    const move: Move = { type: 'remove', row, column };
    this.moves.push(move);
    this.state = step(this.state, move);
    for (const tile of block) {
      const { row, column } = this.find(tile)!;
      if (this.columns[column]!.length === 1) this.columns.splice(column, 1);
      else this.columns[column]!.splice(this.floor - row, 1);
    }
  }
}

export function lineOf(start: State, { score, moves }: Game): Line {
  const tracker = new Tracker(start);
  const stages: Stage[] = [];
  const blocks = moves.map((move) => {
    const block = tracker.blockAt(move);
    stages.push(tracker.stage());
    tracker.remove(move, block);
    return block;
  });
  const bySize = [...blocks.keys()].sort((a, b) => blocks[b]!.length - blocks[a]!.length);
  const colors = new Set(bySize.map((i) => stages[i]!.board[moves[i]!.row]![moves[i]!.column]!));
  const cleared = tracker.stage().origins.length === 0;
  return { score, moves, stages, blocks, colors: [...colors], peak: bySize[0]!, cleared };
}

/** Removes `blocks` in their order, passing over any that is not now as it was in its own game. */
export function playExcerpt(start: State, blocks: readonly Tiles[]) {
  const tracker = new Tracker(start);
  for (const wanted of blocks) {
    const position = tracker.find(wanted[0]!);
    if (position && isSame(tracker.blockAt(position), wanted)) tracker.remove(position, wanted);
  }
  return { opening: tracker.moves, from: tracker.state };
}

const isSame = (a: Tiles, b: Tiles) => a.length === b.length && a.every((tile, i) => tile === b[i]);
