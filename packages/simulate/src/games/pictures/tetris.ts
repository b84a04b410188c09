import type { Position } from '@recreo/core';
import { pieceCells, rulesOf, type RuleChoice, type View } from '@recreo/tetris';
import type { View as ResearchView } from '@recreo/tetris/research';
import type { PlayerView, SideView } from '@recreo/tetris/versus';
import { PALETTE } from '../../picture/palette';
import type { Picture, Shape } from '../../picture/shapes';
import {
  CELL,
  cellsOf,
  figure,
  group,
  MARGIN,
  rect,
  STATUS_COLORS,
  text,
  tile,
  well,
} from './common';

/** A rule set's pieces take these in turn, so the seven have their usual colours. */
const COLORS = (
  ['cyan', 'yellow', 'purple', 'green', 'red', 'blue', 'orange', 'teal', 'pink'] as const
).map((name) => PALETTE[name]);
const TILES = COLORS.map((color) => tile(color));
const GHOSTS = COLORS.map((color) => [rect(1, 1, CELL - 2, CELL - 2, `${color}48`, 4)]);
const GARBAGE = tile(PALETTE.silver);

/** The panel beside a field, and the rows that a piece in it may take. */
const PANEL = 96;
const SMALL_CELL = 14;
const FIGURE_HEIGHT = 42;

const indexOf = (game: RuleChoice, piece: string) =>
  Object.keys(rulesOf(game).pieces!).indexOf(piece) % COLORS.length;

/** A picture's size depends on the rules alone, so each part of a panel has a fixed height. */
type Block = readonly [height: number, shapes: readonly Shape[]];

export function drawTetris(view: View): Picture {
  const { score, level, lines } = view;
  return withPanel(drawField(view), [
    ...drawTrays(view),
    ...drawFigures({ score, level, lines }, view.status),
  ]);
}

/** The opponent is on the right, without its coming pieces, which may be the agent's own later. */
export function drawMatch(view: PlayerView): Picture {
  const own = drawSide(view, view.opponent, drawTrays(view));
  const other = drawSide(
    view.opponent,
    view,
    drawTrays(view.opponent).slice(0, +rulesOf(view).hold),
  );
  const shapes = [...own.shapes, group(own.width, own.height - other.height, other.shapes)];
  return { width: own.width + other.width, height: own.height, shapes };
}

export function drawResearch({ cells, piece, lines, status }: ResearchView): Picture {
  const field = drawWell(
    cells[0]!.length,
    cells.length,
    0,
    cellsOf(cells, (mark) => (mark === '.' ? undefined : GARBAGE)),
  );
  const tray = drawTray({ rules: 'classic' }, 'piece', [piece], 1);
  return withPanel(field, [tray, ...drawFigures({ lines }, status)]);
}

/** The garbage that waits to rise is a bar on the field's left. */
function drawSide(view: SideView, rival: SideView, trays: readonly Block[]): Picture {
  const field = drawField(view);
  const rows = view.incoming.reduce((sum, next) => sum + next, 0);
  const height = Math.min(rows, view.cells.length) * CELL;
  const bar = rect(-12, field.height - height, 6, height, PALETTE.red, 3);
  const hasOutlasted = view.status === 'playing' && rival.status === 'lost';
  const figures = drawFigures(
    { sent: view.sent, lines: view.lines },
    hasOutlasted ? 'won' : view.status,
  );
  return withPanel({ ...field, shapes: [...field.shapes, bar] }, [...trays, ...figures]);
}

function drawField(view: View): Picture {
  const { columns, rows, spawn, pieces } = rulesOf(view);
  const { board, active, ghost } = view;
  const above =
    spawn === 'above' ? Math.max(...Object.keys(pieces!).map((piece) => heightOf(view, piece))) : 0;
  const looks = new Map(Object.keys(pieces!).map((piece, i) => [piece, TILES[i % TILES.length]]));
  const shown = board.slice(-rows - above);
  const stack = cellsOf(shown, (mark) => (mark === '#' ? GARBAGE : looks.get(mark)));
  const put = (cells: readonly Position[], look: readonly Shape[]) =>
    cells
      .filter(({ row }) => row >= -above)
      .map(({ row, column }) => group(column * CELL, row * CELL, look));
  const index = active ? indexOf(view, active.piece) : 0;
  return drawWell(columns, rows, above, [
    group(0, (rows - shown.length) * CELL, stack),
    ...put(ghost, GHOSTS[index]!),
    ...put(active?.cells ?? [], TILES[index]!),
  ]);
}

/** A ruled well, under some open rows in which pieces appear. */
function drawWell(
  columns: number,
  rows: number,
  above: number,
  contents: readonly Shape[],
): Picture {
  const width = columns * CELL;
  const height = rows * CELL;
  const rule = (count: number, draw: (at: number) => Shape) =>
    Array.from({ length: count - 1 }, (_, i) => draw((i + 1) * CELL));
  const shapes = [
    well(width, height),
    ...rule(columns, (x) => rect(x, 0, 1, height, PALETTE.page)),
    ...rule(rows, (y) => rect(0, y, width, 1, PALETTE.page)),
    ...contents,
  ];
  return { width, height: height + above * CELL, shapes: [group(0, above * CELL, shapes)] };
}

function drawTrays(view: View): Block[] {
  const { hold, preview } = rulesOf(view);
  return [
    ...(hold ? [drawTray(view, 'hold', view.held ? [view.held] : [], 1)] : []),
    ...(preview > 0 ? [drawTray(view, 'next', view.preview, preview)] : []),
  ];
}

/** Small pieces under a name, in a box with room for so many. */
function drawTray(game: RuleChoice, name: string, pieces: readonly string[], room: number): Block {
  const letters = Object.keys(rulesOf(game).pieces!);
  const slot = Math.max(...letters.map((piece) => heightOf(game, piece))) * SMALL_CELL + 10;
  const height = room * slot + 10;
  const drawn = pieces.map((piece, i) =>
    group(PANEL / 2, 19 + (i + 0.5) * slot, drawSmall(game, piece)),
  );
  const box = rect(0, 14, PANEL, height, PALETTE.surface, 8);
  return [height + 28, [text(0, 4, name, 8, PALETTE.soft), box, ...drawn]];
}

/** A piece around its middle. */
function drawSmall(game: RuleChoice, piece: string): Shape[] {
  const cells = pieceCells(piece, 0, game);
  const middleOf = (places: number[]) => (Math.min(...places) + Math.max(...places) + 1) / 2;
  const x = middleOf(cells.map(({ column }) => column));
  const y = middleOf(cells.map(({ row }) => row));
  const color = COLORS[indexOf(game, piece)]!;
  const side = SMALL_CELL - 1;
  return cells.map(({ row, column }) =>
    rect((column - x) * SMALL_CELL, (row - y) * SMALL_CELL, side, side, color, 2.5),
  );
}

function heightOf(game: RuleChoice, piece: string): number {
  const cells = pieceCells(piece, 0, game);
  return cells.at(-1)!.row - cells[0]!.row + 1;
}

function drawFigures(figures: Readonly<Record<string, number>>, status: string): Block[] {
  const color = STATUS_COLORS[status];
  const blocks = Object.entries(figures).map(([name, value]): Block => {
    const size = Math.min(14, (1.15 * PANEL) / String(value).length);
    return [FIGURE_HEIGHT, figure(0, 0, name, value, size)];
  });
  return [...blocks, [16, color ? [text(0, 8, status, 14, color)] : []]];
}

function withPanel(field: Picture, blocks: readonly Block[]): Picture {
  let bottom = 0;
  const panel = blocks.map(([height, shapes]) => group(0, (bottom += height) - height, shapes));
  const height = Math.max(field.height, bottom);
  return {
    width: field.width + PANEL + 3 * MARGIN,
    height: height + 2 * MARGIN,
    shapes: [
      group(MARGIN, MARGIN + height - field.height, field.shapes),
      group(field.width + 2 * MARGIN, MARGIN, panel),
    ],
  };
}
