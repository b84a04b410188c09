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
} from '@recreo/core/authoring';
import { areaOf, checkLayout, countMarks, HIDDEN, MAX_SIDE, MINE, widthOf } from './board';
import { maxMines } from './deal';
import { variantFields } from './rules';
import type { Board, Difficulty, FirstClick, Options, Size, State } from './types';

/** The size of each difficulty. */
export const DIFFICULTIES: Readonly<Record<Difficulty, Size>> = /* @__PURE__ */ deepFreeze({
  easy: { rows: 9, columns: 9, mines: 10 },
  medium: { rows: 16, columns: 16, mines: 40 },
  hard: { rows: 16, columns: 30, mines: 99 },
});

export const FIRST_CLICKS: readonly FirstClick[] = ['opening', 'safe'];

/** Starts a game on a given layout, or one whose mines will be laid at the first reveal. */
export function initialize(options: Options): State {
  return isRecord(options) && 'layout' in options ? startOnLayout(options) : startDeal(options);
}

function startOnLayout(options: unknown): State {
  const given = checkOptions(options, ['layout', 'variant']);
  const layout = checkLayout(given.layout);
  const mines = countMarks(layout, MINE);
  if (mines === areaOf(layout)) {
    throw new GameError('invalid-options', 'The layout is all mines; it needs a safe cell.');
  }
  return {
    board: hiddenBoard(layout.length, widthOf(layout)),
    mines,
    firstClick: null,
    noGuess: false,
    layout: [...layout],
    random: null,
    revealed: 0,
    flags: 0,
    status: 'playing',
    ...variantFields(given.variant),
  };
}

function startDeal(options: unknown): State {
  const named = isRecord(options) && options.difficulty !== undefined;
  const sizeKeys = named ? (['difficulty'] as const) : (['rows', 'columns', 'mines'] as const);
  const given = checkOptions(options, [...sizeKeys, 'seed', 'firstClick', 'noGuess', 'variant']);
  const size = named
    ? DIFFICULTIES[checkChoice('difficulty', given.difficulty, ['easy', 'medium', 'hard'])]
    : given;
  const { firstClick: rule = 'opening', noGuess = false } = given;
  const rows = checkSize('rows', size.rows, MAX_SIDE);
  const columns = checkSize('columns', size.columns, MAX_SIDE);
  const firstClick = checkChoice('firstClick', rule, FIRST_CLICKS);
  const name = `mines, on ${rows} × ${columns} under the ${firstClick} rule,`;
  return {
    board: hiddenBoard(rows, columns),
    mines: checkInteger(name, size.mines, 0, maxMines(rows, columns, firstClick)),
    firstClick,
    noGuess: checkBoolean('noGuess', noGuess),
    layout: null,
    random: createRandom(checkSeed(given.seed)).state(),
    revealed: 0,
    flags: 0,
    status: 'playing',
    ...variantFields(given.variant),
  };
}

const hiddenBoard = (rows: number, columns: number): Board =>
  new Array<string>(rows).fill(HIDDEN.repeat(columns));
