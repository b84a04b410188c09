import { GameError, type Position, type TextInput } from '@recreo/core';
import { boardAfter, COLUMNS, ROWS } from '../board';
import { initialize } from '../initialize';
import { cellsOf, rotationsOf } from '../pieces';
import { startRecorded, type RecordedGame } from '../recorded-game';
import { GUIDELINE, hasTetrominoes, resolveRules } from '../rules';
import { placements } from '../solver/placements';
import { step, transition } from '../transition';
import type { Action, Board, Options, Piece, Pose, Rotation, RuleSet, State } from '../types';
import { view } from '../view';
import { findFumen } from './find';
import { formatFumen } from './fumen-file';
import { toPages, type FumenPage } from './pages';
import { findQueue, impossible, lockedPose } from './queue';
import { checkPageCount } from './records';

/** A game from its start. A replay is one. */
export type FumenGame = RecordedGame;

/** A game as a fumen string: a page for each piece that locks, and one for the last board. */
export function formatFumenGame(game: FumenGame): string {
  let state = startRecorded(game, 'A fumen cannot hold a match.');
  const field = resolveRules(state);
  checkRules(field);
  const pages: FumenPage[] = [];
  for (const action of game.actions) {
    const next = transition(state, action);
    // One long tick can lock several pieces, so the board is followed from event to event.
    let { board } = state;
    for (const event of next.events) {
      if (event.type !== 'locked') continue;
      const pose = poseOf(event.piece, event.cells);
      pages.push({ board, pose });
      board = boardAfter(field, board, pose);
    }
    checkPageCount(pages.length);
    state = next.state;
  }
  return formatFumen([...pages, { board: state.board }]);
}

/**
 * A guideline game that locks the pieces of a fumen where its pages do, each by a shortest route.
 * A quiz gives it its queue and its held piece. A fumen has no moves or time, so the score may
 * differ from that of the game it came from.
 */
export function parseFumenGame(input: TextInput): FumenGame {
  const records = findFumen(input);
  const [first] = toPages(records());
  const { board } = first!;
  if (board.length > ROWS || board.some((row) => !row.includes('.'))) {
    throw impossible(0, `a game starts with at most ${ROWS} rows, none of them full`);
  }
  const deal = findQueue(toPages(records()));
  const options: Options = { seed: 'fumen', rules: 'guideline', board, ...deal };
  const actions: Action[] = [];

  let state = initialize(options);
  let index = 0;
  for (const page of toPages(records())) {
    if (outline(page.board) !== outline(state.board)) {
      throw impossible(index, 'its board does not follow from the page before');
    }
    const pose = lockedPose(page);
    const moves = pose ? movesTo(state, pose, index) : [];
    actions.push(...moves);
    state = moves.reduce(step, state);
    index++;
  }
  return { options, actions };
}

function movesTo(state: State, pose: Pose, index: number): readonly Action[] {
  const hold: Action[] = state.active?.piece === pose.piece ? [] : [{ type: 'hold' }];
  const cells = cellsOf(GUIDELINE, pose);
  const found = placements(view(hold.reduce(step, state)));
  const route = found.find((place) => isSame(place.cells, cells));
  if (route) return [...hold, ...route.actions];
  throw impossible(index, `no moves bring the ${pose.piece} to rest there`);
}

function checkRules(rules: RuleSet): void {
  if (!hasTetrominoes(rules)) {
    throw new GameError(
      'unsupported',
      "A fumen holds the seven pieces, not this variant's pieces.",
    );
  }
  const { columns, rows } = rules;
  if (columns === COLUMNS && rows === ROWS) return;
  const message = `A fumen holds a field of ${COLUMNS} by ${ROWS}, not this variant's ${columns} by ${rows}.`;
  throw new GameError('unsupported', message);
}

/** A pose of `piece` that covers `cells`, which are in reading order. */
function poseOf(piece: Piece, cells: readonly Position[]): Pose {
  const poses = rotationsOf(GUIDELINE, piece).map((shape, rotation) => ({
    piece,
    rotation: rotation as Rotation,
    row: cells[0]!.row - shape.cells[0]!.row,
    column: cells[0]!.column - shape.cells[0]!.column,
  }));
  return poses.find((pose) => isSame(cellsOf(GUIDELINE, pose), cells))!;
}

/** Pages often grey the stack out, so letters are not compared. */
const outline = (board: Board) => board.join().replace(/[A-Z]/g, '#');

function isSame(a: readonly Position[], b: readonly Position[]): boolean {
  return a.every(({ row, column }, i) => row === b[i]!.row && column === b[i]!.column);
}
