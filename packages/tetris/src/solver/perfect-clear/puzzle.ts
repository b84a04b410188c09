// A puzzle is dealt at random until one can be solved. So it depends on the seed and the rules, and
// not on which solution a search happens to find first.
import { createRandom, type Random, type Seed } from '@recreo/core';
import { checkInteger, checkOptions, checkSeed } from '@recreo/core/authoring';
import { COLUMNS, dropDistance, stamp } from '../../board';
import { PIECES, shapeOf } from '../../pieces';
import { GUIDELINE } from '../../rules';
import type { Board, Options, Piece, Pose, Rotation } from '../../types';
import { perfectClearRate } from './rate';

const LINES = 4;
const ALL_PIECES = 10;

/** A stack that leaves room for fewer is too seldom tidy to find at random. */
const FEWEST_PIECES = 4;
const MAX_PREVIEW = 7;

/** Which puzzle to deal. */
export interface PerfectClearPuzzleOptions {
  readonly seed: Seed;
  /** How many pieces it takes, from 4 to 10: 4 by default. With 10 the field starts empty. */
  readonly pieces?: number;
}

/**
 * The options of a game that is won by a perfect clear, and can be. Its stack is the start of four
 * lines, built from a bag of seven. Its queue goes on with that bag and the next, and has a piece
 * to spare. Nothing falls or locks until it is dropped.
 */
export function perfectClearPuzzle(options: PerfectClearPuzzleOptions): Options {
  const given = checkOptions(options, ['seed', 'pieces']);
  const seed = checkSeed(given.seed);
  const pieces = checkInteger('pieces', given.pieces ?? FEWEST_PIECES, FEWEST_PIECES, ALL_PIECES);
  const random = createRandom(seed);
  for (;;) {
    const board = buildStack(ALL_PIECES - pieces, random);
    if (!board) continue;
    const restOfBag = PIECES.filter((piece) => !board.join().includes(piece));
    const deal = [...random.shuffle(restOfBag), ...random.shuffle([...PIECES])];
    const queue = deal.slice(0, pieces + 1).join('');
    if (perfectClearRate({ board, lines: LINES, patterns: queue }).solved === 0) continue;
    const variant = {
      finiteQueue: true,
      goal: { perfectClears: 1 },
      gravity: null,
      lockDelay: null,
      restarts: null,
      preview: Math.min(pieces, MAX_PREVIEW),
    };
    return { seed, rules: 'guideline', variant, board, queue };
  }
}

/** Drops pieces of a bag at random where they keep the stack tidy, unless it comes to a dead end. */
function buildStack(count: number, random: Random): Board | undefined {
  const bag = random.shuffle([...PIECES]);
  let board: Board = [];
  for (let placed = 0; placed < count; placed++) {
    let choices: Board[] = [];
    const index = bag.findIndex((piece) => {
      choices = dropsOf(board, piece).filter(isTidy);
      return choices.length > 0;
    });
    if (index < 0) return undefined;
    bag.splice(index, 1);
    board = random.pick(choices);
  }
  return board;
}

function dropsOf(board: Board, piece: Piece): Board[] {
  const boards = [];
  for (const rotation of [0, 1, 2, 3] satisfies Rotation[]) {
    const { left, right } = shapeOf(GUIDELINE, { piece, rotation });
    for (let column = 0 - left; column + right < COLUMNS; column++) {
      const top: Pose = { piece, rotation, row: 0, column };
      boards.push(stamp(GUIDELINE, board, { ...top, row: dropDistance(GUIDELINE, board, top) }));
    }
  }
  return boards;
}

/** Players build from the walls, with no hole, and leave one gap in each row. */
function isTidy(board: Board): boolean {
  const hasOneGap = (row: string) => /^\w*\.+\w*$/.test(row);
  const isSupported = (row: string, index: number) =>
    Array.from(row).every((cell, x) => cell === '.' || board[index + 1]?.[x] !== '.');
  return board.length <= LINES && board.every((row, i) => hasOneGap(row) && isSupported(row, i));
}
