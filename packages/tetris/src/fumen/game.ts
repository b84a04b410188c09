import { GameError, type Position, type TextInput } from '@recreo/core';
import { isRecord, show } from '@recreo/core/authoring';
import { fullRows, removeRows, ROWS, stamp } from '../board';
import { initialize } from '../initialize';
import { cellsOf, SHAPES } from '../pieces';
import { PRESETS } from '../rules';
import { placements } from '../solver/placements';
import { step, transition } from '../transition';
import type { Action, Board, Options, Piece, Pose, Rotation } from '../types';
import { checkPageCount, formatFumen, parseFumen, type FumenPage } from './fumen-file';

/** A game from its start. A replay is one. */
export interface FumenGame {
  /** What `initialize` is given. */
  readonly options: Options;
  /** What `step` is then given, in order. */
  readonly actions: readonly Action[];
}

/** A game as a fumen string: a page for each piece that locks, and one for the last board. */
export function formatFumenGame(game: FumenGame): string {
  checkGame(game);
  let state = initialize(game.options);
  const pages: FumenPage[] = [];
  for (const action of game.actions) {
    const next = transition(state, action);
    // One long tick can lock several pieces, so the board is followed from event to event.
    let { board } = state;
    for (const event of next.events) {
      if (event.type !== 'locked') continue;
      const pose = poseOf(event.piece, event.cells);
      pages.push({ board, pose });
      board = boardAfter(board, pose);
    }
    checkPageCount(pages.length);
    state = next.state;
  }
  return formatFumen([...pages, { board: state.board }]);
}

/**
 * A guideline game that locks the pieces of a fumen where its pages do, each by a shortest route.
 * A fumen has no moves, holds or time, so the score may differ from that of the game it came from.
 */
export function parseFumenGame(input: TextInput): FumenGame {
  const pages = parseFumen(input);
  const { board } = pages[0]!;
  if (board.length > ROWS || board.some((row) => !row.includes('.'))) {
    throw impossible(0, `a game starts with at most ${ROWS} rows, none of them full`);
  }
  const queue = pages.map((page) => lockedPose(page)?.piece ?? '').join('');
  const options: Options = { seed: 'fumen', rules: 'guideline', board, queue };
  const actions: Action[] = [];

  let state = initialize(options);
  pages.forEach((page, index) => {
    if (outline(page.board) !== outline(state.board)) {
      throw impossible(index, 'its board does not follow from the page before');
    }
    const pose = lockedPose(page);
    if (!pose) return;
    const cells = cellsOf(pose);
    const route =
      state.active &&
      placements(state.board, pose.piece).find((place) => isSame(place.cells, cells));
    if (!route) throw impossible(index, `no moves bring the ${pose.piece} to rest there`);
    actions.push(...route.actions);
    state = route.actions.reduce(step, state);
  });
  return { options, actions };
}

function checkGame(game: unknown): void {
  if (isRecord(game) && Array.isArray(game.actions)) return;
  throw new GameError(
    'invalid-argument',
    `A game must be { options, actions }, not ${show(game)}.`,
  );
}

/** A pose of `piece` that covers `cells`, which are in reading order. */
function poseOf(piece: Piece, cells: readonly Position[]): Pose {
  const poses = SHAPES[piece].map((shape, rotation) => ({
    piece,
    rotation: rotation as Rotation,
    row: cells[0]!.row - shape.cells[0]!.row,
    column: cells[0]!.column - shape.cells[0]!.column,
  }));
  return poses.find((pose) => isSame(cellsOf(pose), cells))!;
}

function boardAfter(board: Board, pose: Pose): Board {
  const stamped = stamp(PRESETS.guideline, board, pose);
  return removeRows(PRESETS.guideline, stamped, fullRows(PRESETS.guideline, stamped, pose));
}

const lockedPose = ({ pose, locks = true }: FumenPage) => (locks ? pose : undefined);

/** Pages often grey the stack out, so letters are not compared. */
const outline = (board: Board) => board.join().replace(/[A-Z]/g, '#');

function isSame(a: readonly Position[], b: readonly Position[]): boolean {
  return a.every(({ row, column }, i) => row === b[i]!.row && column === b[i]!.column);
}

function impossible(index: number, reason: string): GameError {
  return new GameError('impossible', `Page ${index + 1} cannot be played: ${reason}.`);
}
