import type { Position } from '@recreo/core';
import type { View } from '@recreo/minesweeper';
import type { Colors, Frame, GridFrame } from '../authoring';
import { drawOn, fitInto } from '../shared';
import {
  drawCounted,
  drawCover,
  drawFlag,
  drawMine,
  drawNumber,
  drawProvenMine,
  drawQuestion,
  drawRisk,
  drawStarred,
} from './cells';
import { tilingOf } from './tiling';

/** How strongly the cells across a joined edge are drawn. */
const ACROSS_EDGE_ALPHA = 0.35;

/** What a solver adds to the picture of a board. */
export interface Marks {
  /** The chance of a mine in each cell, as `probabilities` gives it. */
  readonly odds?: readonly (readonly number[])[] | undefined;
  /** Hidden cells to star as safe. A flag on one is crossed out. */
  readonly safe?: readonly Position[];
  /** The cell to try when none is safe. */
  readonly guess?: Position;
  /** Numbers to ring, such as those of an explanation. */
  readonly numbers?: readonly Position[];
  /** Hidden cells to show as mines. */
  readonly mines?: readonly Position[];
}

/** What only a board in play has. */
export interface LiveMarks extends Marks {
  readonly cursor?: Position | undefined;
  /** The cells that the number under the cursor counts. */
  readonly counted?: readonly Position[];
  /** The odds are those of the move before, kept for their colours while the next are counted. */
  readonly oddsPending?: boolean;
  /** How far a revealed cell's cover has shrunk away, from 0 to 1. */
  readonly uncovered?: ((cell: Position) => number) | undefined;
}

/** Draws a view over the whole of a canvas, as large as fits. */
export function draw(
  context: CanvasRenderingContext2D,
  view: View,
  colors: Colors = {},
  marks: Marks = {},
): void {
  drawOn(context, colors, (frame) => paintFitted(frame, view, marks));
}

export function paintFitted(frame: Frame, view: View, marks: Marks = {}): void {
  const rows = view.rows.length;
  const columns = view.rows[0]!.length;
  const { across, down } = tilingOf(view).extent(rows, columns);
  const cell = fitInto(frame, across, down);
  // What is drawn across a joined edge must not spill past the margin.
  frame.context.beginPath();
  frame.context.rect(0, 0, across * cell, down * cell);
  frame.context.clip();
  paintCells({ ...frame, cell, rows: [0, rows], columns: [0, columns] }, view, marks);
}

export const keyOf = ({ row, column }: Position): number => row * 0x10000 + column;

/** A test of whether a cell is one of these. */
export function among(cells: readonly (Position | undefined)[] = []): (cell: Position) => boolean {
  const keys = new Set(cells.map((cell) => cell && keyOf(cell)));
  return (cell) => keys.has(keyOf(cell));
}

export function paintCells(shown: GridFrame, view: View, marks: LiveMarks): void {
  const tiling = tilingOf(view);
  const frame = { ...shown, outline: tiling.outline };
  const { context, cell: side, rows, columns } = frame;
  const isWrong = among(view.wrongFlags);
  const isSafe = among(marks.safe);
  const isMine = among(marks.mines);
  const isRinged = among(marks.numbers);
  const isGuess = among([marks.guess]);
  const isCounted = among(marks.counted);
  const isLit = among([marks.cursor]);

  function paintCell(at: Position): void {
    const symbol = view.rows[at.row]!.charAt(at.column);
    if (symbol === '-') return;
    if (symbol === '#' || symbol === '?') paintHidden(at, symbol);
    else if (symbol === '*' || symbol === 'X') drawMine(frame, symbol);
    else if (symbol !== 'F') paintRevealed(at, symbol);
    else if (isSafe(at) || isGuess(at)) drawFlag(frame, isSafe(at) ? 'teal' : 'purple');
    else drawFlag(frame, isWrong(at) ? 'silver' : undefined);
  }

  function paintHidden(at: Position, symbol: string): void {
    const risk = marks.odds?.[at.row]?.[at.column];
    if (isSafe(at) || isGuess(at)) drawStarred(frame, isSafe(at));
    else if (isMine(at)) drawProvenMine(frame);
    else if (symbol === '?') drawQuestion(frame, isLit(at));
    else if (risk === undefined) drawCover(frame, isLit(at));
    else drawRisk(frame, risk, !marks.oddsPending);
  }

  function paintRevealed(at: Position, digit: string): void {
    const gone = marks.uncovered?.(at) ?? 1;
    drawNumber(frame, digit, isRinged(at));
    if (gone >= 1) return;
    context.translate((side * gone) / 2, (side * gone) / 2);
    drawCover({ ...frame, cell: side * (1 - gone) }, gone > 0);
  }

  // Where the edges join, the far side of the board shows faintly beyond each.
  const beyond = tiling.wraps ? 1 : 0;
  const height = view.rows.length;
  const width = view.rows[0]!.length;
  for (let row = rows[0] - beyond; row < rows[1] + beyond; row++) {
    for (let column = columns[0] - beyond; column < columns[1] + beyond; column++) {
      const at = { row: (row + height) % height, column: (column + width) % width };
      const { x, y } = tiling.cornerOf({ row, column });
      context.save();
      context.translate(x * side, y * side);
      if (at.row !== row || at.column !== column) context.globalAlpha = ACROSS_EDGE_ALPHA;
      context.save();
      paintCell(at);
      context.restore();
      if (isCounted(at)) drawCounted(frame);
      context.restore();
    }
  }
}
