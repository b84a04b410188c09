import type { Position } from '@recreo/core';
import { areaOf, EXPLODED, findMarks, FLAG, isNumber, isUnflagged, MINE, widthOf } from './board';
import { draftFor, withMark, withMarks } from './draft';
import { neighbourhoodOf, type Neighbourhood } from './neighbourhood';
import type { Board, GameEvent, Layout, RevealedCell, State } from './types';

/** The character code of `0`. */
const ZERO = 48;

/** The cells that a chord here would reveal: none, unless it is a number with as many flags. */
export function chordTargets(board: Board, around: Neighbourhood, position: Position): Position[] {
  const mark = board[position.row]![position.column]!;
  const isMet = isNumber(mark) && around.count(board, position, FLAG) === Number(mark);
  return isMet ? around.find(board, position, isUnflagged) : [];
}

/** Reveals hidden `targets` in a game whose mines are laid, and adds what happened to `events`. */
export function reveal(state: State, targets: readonly Position[], events?: GameEvent[]): State {
  const layout = state.layout!;
  const isMine = ({ row, column }: Position) => layout[row]![column] === MINE;
  const exploded = targets.filter(isMine);
  const { board, cells } = flood(
    state.board,
    layout,
    neighbourhoodOf(layout, state.variant),
    targets.filter((cell) => !isMine(cell)),
  );
  const revealed = state.revealed + cells.length;
  if (cells.length > 0) events?.push({ type: 'revealed', cells });

  if (exploded.length > 0) {
    events?.push({ type: 'exploded', cells: exploded }, { type: 'gameOver', status: 'lost' });
    return { ...state, board: showMines(board, layout, exploded), revealed, status: 'lost' };
  }
  if (revealed + state.mines + (state.gaps ?? 0) === areaOf(board)) {
    events?.push({ type: 'gameOver', status: 'won' });
    const flagged = board.map((marks) => marks.replace(/[#?]/g, FLAG));
    return { ...state, board: flagged, revealed, flags: state.mines, status: 'won' };
  }
  // On this, the path of most moves, a spread takes V8 twice as long.
  return Object.assign({}, state, { board, revealed });
}

/** Opens safe cells, and spreads from each zero, breadth first. A flag stops it. */
function flood(
  board: Board,
  layout: Layout,
  around: Neighbourhood,
  starts: readonly Position[],
): { board: Board; cells: RevealedCell[] } {
  const draft = draftFor(board);
  const width = widthOf(board);
  const cells: RevealedCell[] = [];
  const open = (row: number, column: number) => {
    if (draft[row * width + column] || !isUnflagged(board[row]![column]!)) return;
    const cell = { row, column, count: around.count(layout, { row, column }, MINE) };
    draft[row * width + column] = ZERO + cell.count;
    cells.push(cell);
  };
  for (const { row, column } of starts) open(row, column);
  // The list grows while it is walked.
  for (const cell of cells) if (cell.count === 0) around.forEach(cell, open);
  return { board: withMarks(board, cells), cells };
}

function showMines(board: Board, layout: Layout, exploded: readonly Position[]): Board {
  const draft = draftFor(board);
  const mines = findMarks(layout, MINE).filter(({ row, column }) =>
    isUnflagged(board[row]![column]!),
  );
  for (const { row, column } of mines) draft[row * widthOf(board) + column] = MINE.charCodeAt(0);
  const shown = withMarks(board, mines);
  return exploded.reduce((rows, { row, column }) => withMark(rows, row, column, EXPLODED), shown);
}
