import { clamp } from '@recreo/core/authoring';
import { COLORS } from '@recreo/samegame';
import { background, BOLD, DIM, foreground, INVERSE } from '../../common/color';
import { spaces, type Area, type Size } from './layout';
import type { Game } from './model';

/** For each of the engine's colours: a tile at rest, and one of the block under the cursor. */
const SHADES = [
  [124, 210],
  [25, 117],
  [28, 120],
  [136, 228],
  [91, 183],
  [30, 123],
  [166, 216],
  [162, 218],
  [241, 253],
] as const;
const WHITE = 231;
const BLACK = 16;

/** The sizes of a tile in characters: the first at which the whole board fits, or the last. */
const TILES: readonly Size[] = [
  { rows: 3, columns: 7 },
  { rows: 1, columns: 3 },
];
const FRAME = 2;

/** The part of the board that is shown, along one axis. */
interface Stretch {
  readonly indices: readonly number[];
  readonly moreBefore: boolean;
  readonly moreAfter: boolean;
}

/** The styles of a cell that holds `letter`. Without colour, a lit one is still inverse. */
export function tileStyles(letter: string, lit: boolean): string[] {
  const shades = SHADES[COLORS.indexOf(letter)];
  if (!shades) return lit ? [INVERSE] : [DIM];
  if (lit) return [foreground(shades[1]), background(BLACK), INVERSE, BOLD];
  return [foreground(WHITE), background(shades[0])];
}

/** The board in its frame, or as much around the cursor as fits. `blink` dims the cursor. */
export function drawBoard({ session, cursor, block }: Game, area: Area, blink: boolean): string[] {
  const { board } = session.state;
  const size = { rows: board.length, columns: board[0]!.length };
  const room = (tile: Size, axis: keyof Size) => Math.floor((area[axis] - FRAME) / tile[axis]);
  const tile =
    TILES.find((it) => size.rows <= room(it, 'rows') && size.columns <= room(it, 'columns')) ??
    TILES.at(-1)!;
  const rows = stretchAround(cursor.row, size.rows, room(tile, 'rows'));
  const columns = stretchAround(cursor.column, size.columns, room(tile, 'columns'));

  const inBlock = new Uint8Array(size.rows * size.columns);
  for (const { row, column } of block) inBlock[row * size.columns + column] = 1;

  const drawCell = (row: number, column: number, line: number) => {
    const letter = board[row]!.charAt(column);
    const atCursor = row === cursor.row && column === cursor.column;
    const lit = atCursor ? !blink : inBlock[row * size.columns + column] === 1;
    const margin = spaces((tile.columns - 3) / 2);
    const face = margin + (atCursor ? `[${letter}]` : ` ${letter} `) + margin;
    return area.paint(
      line === tile.rows >> 1 ? face : spaces(tile.columns),
      ...tileStyles(letter, lit),
    );
  };
  const lines = rows.indices.flatMap((row) =>
    Array.from({ length: tile.rows }, (_, line) =>
      columns.indices.map((column) => drawCell(row, column, line)).join(''),
    ),
  );
  return frame(lines, columns.indices.length * tile.columns, rows, columns, area);
}

function stretchAround(center: number, total: number, room: number): Stretch {
  const length = clamp(room, 1, total);
  const first = clamp(center - (length >> 1), 0, total - length);
  return {
    indices: Array.from({ length }, (_, i) => first + i),
    moreBefore: first > 0,
    moreAfter: first + length < total,
  };
}

/** An arrow on a side says that the board goes on that way. */
function frame(lines: string[], width: number, rows: Stretch, columns: Stretch, { paint }: Area) {
  const edge = (left: string, arrow: string | false, right: string) =>
    paint(left + '─'.repeat(width >> 1), DIM) +
    (arrow ? paint(arrow, BOLD) : paint('─', DIM)) +
    paint('─'.repeat((width - 1) >> 1) + right, DIM);
  const side = (arrow: string | false, row: number) =>
    arrow && row === lines.length >> 1 ? paint(arrow, BOLD) : paint('│', DIM);
  return [
    edge('╭', rows.moreBefore && '↑', '╮'),
    ...lines.map(
      (line, row) =>
        side(columns.moreBefore && '←', row) + line + side(columns.moreAfter && '→', row),
    ),
    edge('╰', rows.moreAfter && '↓', '╯'),
  ];
}
