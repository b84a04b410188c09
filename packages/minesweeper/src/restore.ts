import { GameError } from '@recreo/core';
import { checkInteger, show } from '@recreo/core/authoring';
import {
  areaOf,
  checkBoard,
  checkLayout,
  countAround,
  countMarks,
  EXPLODED,
  FLAG,
  HIDDEN,
  isNumber,
  isUnflagged,
  MINE,
  QUESTION,
  widthOf,
} from './board';
import { maxMines } from './deal';
import { rulesOf, variantFields } from './rules';
import type { Board, Layout, State } from './types';

/** The part of a state from which the rest follows. */
type Essentials = Pick<State, 'board' | 'mines' | 'firstClick' | 'noGuess' | 'layout' | 'random'>;

/** The whole state. It throws if the parts contradict each other. */
export function restore(parts: Essentials & { variant?: unknown; ticks?: unknown }): State {
  const { mines, firstClick, noGuess, random, ticks } = parts;
  const board = [...checkBoard(parts.board)];
  const layout = parts.layout && [...checkLayout(parts.layout)];
  const flags = countMarks(board, FLAG);
  const questioned = countMarks(board, QUESTION);
  const hidden = countMarks(board, HIDDEN) + questioned;
  const exploded = countMarks(board, EXPLODED);
  const revealed = areaOf(board) - flags - hidden - exploded - countMarks(board, MINE);
  const cleared = revealed + mines === areaOf(board);
  const status = exploded > 0 ? 'lost' : cleared ? 'won' : 'playing';

  const room = maxMines(board.length, widthOf(board), firstClick ?? 'safe');
  demand(mines <= room, `There are ${mines} mines, and room for ${room}.`);
  demand(!layout !== !random, 'A game has either a layout or a generator to lay one.');
  demand(!cleared || (status === 'won' && hidden === 0), 'A cleared board has every mine flagged.');
  if (layout) {
    checkFit(board, layout, status === 'lost');
    demand(countMarks(layout, MINE) === mines, `The layout does not have ${mines} mines.`);
  } else {
    demand(firstClick !== null, 'Mines that are yet to be laid need a first-click rule.');
    demand(flags + hidden === areaOf(board), 'Cells are revealed before the mines are laid.');
  }

  const fields = variantFields(parts.variant);
  const { clock, questionMarks } = rulesOf(fields);
  demand(questionMarks || questioned === 0, 'A cell is "?" under rules with no such mark.');
  demand(clock || ticks === undefined, 'Only a game with a clock has ticks.');
  const mostTicks = revealed > 0 ? Number.MAX_SAFE_INTEGER : 0;
  const time = clock && { ticks: checkInteger('ticks', ticks, 0, mostTicks, 'invalid-argument') };
  const classic = { board, mines, firstClick, noGuess, layout, random, revealed, flags };
  return { ...classic, status, ...fields, ...time };
}

function checkFit(board: Board, layout: Layout, lost: boolean): void {
  const sameSize = board.length === layout.length && widthOf(board) === widthOf(layout);
  demand(sameSize, 'The board and the layout differ in size.');
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < widthOf(board); column++) {
      const mark = board[row]![column]!;
      const fits =
        layout[row]![column] === MINE
          ? (lost ? [MINE, EXPLODED] : [HIDDEN, QUESTION]).includes(mark)
          : isUnflagged(mark) ||
            (isNumber(mark) && Number(mark) === countAround(layout, { row, column }, MINE));
      if (fits || mark === FLAG) continue;
      demand(false, `Row ${row + 1}, column ${column + 1} cannot show ${show(mark)}.`);
    }
  }
}

function demand(holds: boolean, message: string): void {
  if (!holds) throw new GameError('invalid-argument', message);
}
