import { GameError } from '@recreo/core';
import { checkQueue } from '../deal';
import type { Piece } from '../types';
import { countBits, createBitboard, highestBit, place, type Bitboard } from './bitboard';
import { MoveGenerator } from './move-generator';

/** Any more and a count could pass what a number holds exactly, after months of counting. */
const MAX_DEPTH = 10;

/** A piece of the queue, with the buffers that its level of the search uses. */
interface Ply {
  readonly moves: MoveGenerator;
  readonly after: Bitboard;
}

/**
 * How many sequences of `placements` the pieces of `queue` have from an empty board, clearing full
 * rows on the way: the standard test of a move generator. Each piece multiplies the time by about 20.
 */
export function perft(queue: string): number {
  if (checkQueue(queue, 'invalid-argument').length > MAX_DEPTH) {
    const message = `The queue has ${queue.length} pieces; perft takes ${MAX_DEPTH} at most.`;
    throw new GameError('too-large', message);
  }
  const plies = Array.from(queue, (piece) => ({
    moves: new MoveGenerator(piece as Piece),
    after: createBitboard(),
  }));
  return plies.length === 0 ? 1 : countSequences(createBitboard(), plies, 0);
}

function countSequences(board: Bitboard, plies: readonly Ply[], depth: number): number {
  const { moves, after } = plies[depth]!;
  const isLast = depth === plies.length - 1;
  moves.generate(board);

  let count = 0;
  for (const footprint of moves.geometry.distinct) {
    for (let x = 0; x < footprint.columns; x++) {
      let heights = moves.resting[footprint.firstSlot + x]!;
      if (isLast) {
        count += countBits(heights);
        continue;
      }
      for (; heights !== 0; heights ^= 1 << highestBit(heights)) {
        place(board, footprint, x, highestBit(heights), after);
        count += countSequences(after, plies, depth + 1);
      }
    }
  }
  return count;
}
