import { GameError } from '@recreo/core';
import { checkInteger, show } from '@recreo/core/authoring';
import {
  checkBoard,
  checkLayout,
  countCells,
  countMarks,
  EXPLODED,
  FLAG,
  GAP,
  gapFields,
  HIDDEN,
  isUnflagged,
  MINE,
  QUESTION,
  widthOf,
} from './board';
import { roomForMines } from './deal';
import { neighbourhoodOf, type Neighbourhood } from './neighbourhood';
import { rulesOf } from './rules';
import type { Board, Layout, State } from './types';
import { variantFields } from './variant';

/** The part of a state from which the rest follows. */
type Essentials = Pick<State, 'board' | 'mines' | 'firstClick' | 'noGuess' | 'layout' | 'random'>;

/** The whole state. It throws if the parts contradict each other. */
export function restore(parts: Essentials & { variant?: unknown; ticks?: unknown }): State {
  const { mines, firstClick, noGuess, random, ticks } = parts;
  const board = [...checkBoard(parts.board)];
  const layout = parts.layout && [...checkLayout(parts.layout)];
  const fields = variantFields(parts.variant, board);
  const cells = countCells(board);
  const flags = countMarks(board, FLAG);
  const questioned = countMarks(board, QUESTION);
  const hidden = countMarks(board, HIDDEN) + questioned;
  const exploded = countMarks(board, EXPLODED);
  const revealed = cells - flags - hidden - exploded - countMarks(board, MINE);
  const cleared = revealed + mines === cells;
  const status = exploded > 0 ? 'lost' : cleared ? 'won' : 'playing';

  const room = roomForMines(board, firstClick ?? 'safe', fields.variant);
  demand(mines <= room, `There are ${mines} mines, and room for ${room}.`);
  demand(!layout !== !random, 'A game has either a layout or a generator to lay one.');
  demand(!cleared || (status === 'won' && hidden === 0), 'A cleared board has every mine flagged.');
  if (layout) {
    checkFit(board, layout, neighbourhoodOf(board, fields.variant), status === 'lost');
    demand(countMarks(layout, MINE) === mines, `The layout does not have ${mines} mines.`);
  } else {
    demand(firstClick !== null, 'Mines that are yet to be laid need a first-click rule.');
    demand(flags + hidden === cells, 'Cells are revealed before the mines are laid.');
  }

  const { clock, questionMarks } = rulesOf(fields);
  demand(questionMarks || questioned === 0, 'A cell is "?" under rules with no such mark.');
  demand(clock || ticks === undefined, 'Only a game with a clock has ticks.');
  const mostTicks = revealed > 0 ? Number.MAX_SAFE_INTEGER : 0;
  const time = clock && { ticks: checkInteger('ticks', ticks, 0, mostTicks, 'invalid-argument') };
  const classic = { board, mines, firstClick, noGuess, layout, random, revealed, flags };
  return { ...classic, status, ...gapFields(board), ...fields, ...time };
}

function checkFit(board: Board, layout: Layout, around: Neighbourhood, lost: boolean): void {
  const sameSize = board.length === layout.length && widthOf(board) === widthOf(layout);
  demand(sameSize, 'The board and the layout differ in size.');
  const fits = (mark: string, row: number, column: number): boolean => {
    const laid = layout[row]![column];
    if (laid === GAP) return mark === GAP;
    if (mark === FLAG) return true;
    if (laid === MINE) return lost ? mark === MINE || mark === EXPLODED : isUnflagged(mark);
    return isUnflagged(mark) || mark === String(around.count(layout, { row, column }, MINE));
  };
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < widthOf(board); column++) {
      const mark = board[row]![column]!;
      if (fits(mark, row, column)) continue;
      demand(false, `Row ${row + 1}, column ${column + 1} cannot show ${show(mark)}.`);
    }
  }
}

function demand(holds: boolean, message: string): void {
  if (!holds) throw new GameError('invalid-argument', message);
}
