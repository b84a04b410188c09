// A game as a link. The mines depend on the first reveal as well as the seed, so a link has that
// too, as ROW-COLUMN counted from 1: `start` for a click, which starts the clock, or `open` for the
// engine's option `start`, where the clock waits for a move.
import { createSession, dispatch, jumpTo, playedActions, type Position } from '@recreo/core';
import { parseJson } from '@recreo/core/authoring';
import {
  actions,
  engine,
  rulesOf,
  type Difficulty,
  type FirstClick,
  type Neighbours,
  type Variant,
} from '@recreo/minesweeper';
import { parseGameId } from '@recreo/minesweeper/video';
import { linkParameter, type LinkParameters } from '@recreo/ui';
import { deal, onBoard, sizeOfShape, variantOf, type Session, type Setup } from './setup';

/** Between the rows of a shape. A link needs no escape for it. */
const ROW_BREAK = '_';

/** A link's values are passed on unchecked: the engine says what is wrong with them. */
export function linkedGame(): Session | undefined {
  const id = linkParameter('id');
  if (id !== undefined) return onBoard(parseGameId(id));
  const [seed, variant, shape, wrap, firstClick, start, open] = [
    'seed',
    'variant',
    'shape',
    'wrap',
    'firstClick',
    'start',
    'open',
  ].map(linkParameter);
  if ((seed ?? variant ?? shape ?? wrap) === undefined) return undefined;
  const given = readVariant(variant);
  const setup: Setup = {
    size: readSize(shape?.split(ROW_BREAK)),
    noGuess: linkParameter('noGuess') === 'true',
    questionMarks: linkParameter('questionMarks') === 'true',
    neighbours: given.neighbours ?? 'square',
    wrap: given.wrap ?? wrap === 'true',
  };
  const dealt = deal(setup, {
    variant: { ...variantOf(setup), ...given },
    ...(seed && { seed }),
    ...(firstClick && { firstClick: firstClick as FirstClick }),
    ...(open && { start: parseCell(open) }),
  });
  return start ? dispatch(dealt, { type: 'reveal', ...parseCell(start) }) : dealt;
}

/** JSON, or the name of a neighbourhood. */
function readVariant(text = '{}'): Variant {
  if (!text.startsWith('{')) return { neighbours: text as Neighbours };
  return parseJson(text, 'invalid-options') as Variant;
}

function readSize(shape: string[] | undefined): Setup['size'] {
  const [difficulty = 'easy', rows, columns] = ['difficulty', 'rows', 'columns'].map(linkParameter);
  const mines = Number(linkParameter('mines'));
  if (shape) return sizeOfShape(shape, mines);
  if (rows === undefined) return difficulty as Difficulty;
  return { rows: Number(rows), columns: Number(columns), mines };
}

function parseCell(text: string): Position {
  const [row = NaN, column = NaN] = text.split('-').map((count) => Number(count) - 1);
  return { row, column };
}

const formatCell = (cell: Position | undefined) => cell && `${cell.row + 1}-${cell.column + 1}`;

export function linkTo(session: Session): LinkParameters | undefined {
  if ('layout' in session.options) return undefined;
  const { variant, shape, start, ...options } = session.options;
  const { neighbours, wrap, questionMarks } = rulesOf({ variant });
  const hasName = typeof neighbours === 'string' && variant?.clock !== false;
  const played = playedActions(jumpTo(session, session.length));
  return {
    ...options,
    ...(shape && { shape: shape.join(ROW_BREAK), mines: session.state.mines }),
    variant: !hasName ? JSON.stringify(variant) : neighbours === 'square' ? undefined : neighbours,
    wrap: wrap || undefined,
    questionMarks: questionMarks || undefined,
    open: formatCell(start),
    start: start ? undefined : formatCell(played.find((action) => action.type === 'reveal')),
  };
}

/** A game whose mines a link can give: this one or, before any reveal, one opened at its middle. */
export function withMinesLaid(session: Session): Session {
  if (jumpTo(session, session.length).state.layout) return session;
  const { state } = jumpTo(session, 0);
  const middle = { row: (state.board.length - 1) / 2, column: (state.board[0]!.length - 1) / 2 };
  const away = (cell: Position) => Math.hypot(cell.row - middle.row, cell.column - middle.column);
  const { row, column } = actions(state).reduce((a, b) => (away(b) < away(a) ? b : a));
  return createSession(engine, { ...session.options, start: { row, column } });
}
