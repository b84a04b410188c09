import { createRandom } from '@recreo/core';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkOptions,
  checkSeed,
  checkSize,
  isRecord,
} from '@recreo/core/authoring';
import { checkBoard, COLORS, hasBlock, isEmpty, MAX_SIDE, widthOf } from './board';
import { deal, dealClearable } from './deal';
import { checkVariant } from './rules';
import type { Board, Difficulty, Options, State, Variant } from './types';

/** The size of each difficulty. */
export const DIFFICULTIES: Readonly<
  Record<Difficulty, { readonly rows: number; readonly columns: number }>
> = /* @__PURE__ */ Object.freeze({
  easy: Object.freeze({ rows: 5, columns: 6 }),
  medium: Object.freeze({ rows: 10, columns: 15 }),
  hard: Object.freeze({ rows: 15, columns: 20 }),
});

/** Far above any game's score, and low enough that sums stay exact. */
export const MAX_SCORE = 1e15;

/** Only the deduction takes a score below 0. */
export const minScore = (variant?: Variant): number => (variant?.deduction ? -MAX_SCORE : 0);

/** Deals a board from a seed, or starts from a given one. */
export function initialize(options: Options): State {
  const variant = isRecord(options) ? checkVariant(options.variant) : undefined;
  if (!isRecord(options) || !('board' in options)) return stateOf(dealBoard(options), 0, variant);
  const { board, score = 0 } = checkOptions(options, ['board', 'score', 'variant']);
  return stateOf(
    checkBoard(board),
    checkInteger('score', score, minScore(variant), MAX_SCORE),
    variant,
  );
}

/** The state of a board that has been checked. */
export function stateOf(board: Board, score: number, variant?: Variant): State {
  const neverBegan = board.length * widthOf(board) === 1 && !isEmpty(board);
  const finished = !neverBegan && !hasBlock(board);
  return variant ? { board, score, finished, variant } : { board, score, finished };
}

function dealBoard(options: unknown): Board {
  const named = isRecord(options) && options.difficulty !== undefined;
  const sizeKeys = named ? (['difficulty'] as const) : (['rows', 'columns'] as const);
  const given = checkOptions(options, [...sizeKeys, 'seed', 'colors', 'clearable', 'variant']);
  const size = named
    ? DIFFICULTIES[checkChoice('difficulty', given.difficulty, ['easy', 'medium', 'hard'])]
    : given;
  const { colors = 4, clearable = false } = given;

  return (checkBoolean('clearable', clearable) ? dealClearable : deal)(
    checkSize('rows', size.rows, MAX_SIDE),
    checkSize('columns', size.columns, MAX_SIDE),
    COLORS.slice(0, checkInteger('colors', colors, 2, COLORS.length)),
    createRandom(checkSeed(given.seed)),
  );
}
