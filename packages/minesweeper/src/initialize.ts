import { createRandom, GameError } from '@recreo/core';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkOptions,
  checkSeed,
  checkSize,
  deepFreeze,
  isRecord,
  mistake,
} from '@recreo/core/authoring';
import {
  areaOf,
  checkLayout,
  checkShape,
  countCells,
  countMarks,
  gapFields,
  GAP,
  HIDDEN,
  MAX_SIDE,
  MINE,
  widthOf,
} from './board';
import { roomForMines } from './deal';
import { step } from './transition';
import type {
  Board,
  DealOptions,
  Difficulty,
  FirstClick,
  Move,
  Options,
  ShapedOptions,
  Size,
  State,
} from './types';
import { variantFields } from './variant';

/** The size of each difficulty. */
export const DIFFICULTIES: Readonly<Record<Difficulty, Size>> = /* @__PURE__ */ deepFreeze({
  easy: { rows: 9, columns: 9, mines: 10 },
  medium: { rows: 16, columns: 16, mines: 40 },
  hard: { rows: 16, columns: 30, mines: 99 },
});

export const FIRST_CLICKS: readonly FirstClick[] = ['opening', 'safe'];

/** Starts a game on a given layout, or one whose mines are laid at the first reveal. */
export function initialize(options: Options | ShapedOptions): State {
  const state = prepare(options);
  return options.start === undefined ? state : step(state, checkStart(options.start, state));
}

/** A game with every cell hidden, before any `start`. */
export function prepare(options: Options | ShapedOptions): State {
  return isRecord(options) && 'layout' in options ? onLayout(options) : toDeal(options);
}

function onLayout(options: unknown): State {
  const given = checkOptions(options, ['layout', 'start', 'variant']);
  const layout = checkLayout(given.layout);
  const mines = countMarks(layout, MINE);
  if (mines === countCells(layout)) {
    throw new GameError('invalid-options', 'The layout is all mines; it needs a safe cell.');
  }
  return {
    board: cover(layout),
    mines,
    firstClick: null,
    noGuess: false,
    layout: [...layout],
    random: null,
    ...unplayed(layout),
    ...variantFields(given.variant, layout),
  };
}

function toDeal(options: unknown): State {
  const named = isRecord(options) && options.difficulty !== undefined;
  const sizeKeys = named ? (['difficulty'] as const) : (['rows', 'columns', 'mines'] as const);
  const given = checkOptions(options, [
    ...sizeKeys,
    'shape',
    'seed',
    'firstClick',
    'noGuess',
    'start',
    'variant',
  ]);
  const size = named
    ? DIFFICULTIES[checkChoice('difficulty', given.difficulty, ['easy', 'medium', 'hard'])]
    : given;
  const { firstClick: rule = 'opening', noGuess = false } = given;
  const board = hiddenBoard(size.rows, size.columns, given.shape);
  const firstClick = checkChoice('firstClick', rule, FIRST_CLICKS);
  const fields = variantFields(given.variant, board);
  const name = `mines, on ${board.length} × ${widthOf(board)} under the ${firstClick} rule,`;
  return {
    board,
    mines: checkInteger(name, size.mines, 0, roomForMines(board, firstClick, fields.variant)),
    firstClick,
    noGuess: checkBoolean('noGuess', noGuess),
    layout: null,
    random: createRandom(checkSeed(given.seed)).state(),
    ...unplayed(board),
    ...fields,
  };
}

/** The most mines that fit on a board wherever the first reveal falls. */
export function maxMines(
  rows: number,
  columns: number,
  firstClick: FirstClick = 'opening',
  { shape, variant }: Pick<DealOptions, 'shape' | 'variant'> = {},
): number {
  // A larger rectangle spares no more cells than this one, and any size gets an answer.
  const side = (size: number) => (size > 1 ? Math.min(Math.ceil(size), MAX_SIDE) : 1);
  const board = shape
    ? hiddenBoard(rows, columns, shape)
    : hiddenBoard(side(rows), side(columns), shape);
  const room = roomForMines(board, firstClick, variantFields(variant, board).variant);
  return room + rows * columns - areaOf(board);
}

/** A shape gives the sides, so any that come with it must agree. */
function hiddenBoard(rows: unknown, columns: unknown, shape: unknown): Board {
  if (shape === undefined) {
    const board = new Array<string>(checkSize('rows', rows, MAX_SIDE));
    return board.fill(HIDDEN.repeat(checkSize('columns', columns, MAX_SIDE)));
  }
  const board = cover(checkShape(shape));
  checkChoice('rows, with this shape,', rows ?? board.length, [board.length]);
  checkChoice('columns, with this shape,', columns ?? widthOf(board), [widthOf(board)]);
  return board;
}

const unplayed = (board: Board) =>
  ({ revealed: 0, flags: 0, status: 'playing', ...gapFields(board) }) as const;

const cover = (rows: readonly string[]): Board => rows.map((row) => row.replace(/[*.]/g, HIDDEN));

/** The reveal that a game begins with. */
export function checkStart(value: unknown, { board, layout }: State): Move {
  const start = isRecord(value) ? value : {};
  const row = checkInteger('start.row', start.row, 0, board.length - 1);
  const column = checkInteger('start.column', start.column, 0, widthOf(board) - 1);
  const mark = (layout ?? board)[row]![column];
  if (mark !== GAP && mark !== MINE) return { type: 'reveal', row, column };
  throw mistake('invalid-options', 'start', 'a safe cell', mark);
}
