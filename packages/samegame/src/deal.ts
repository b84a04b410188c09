import { GameError, type Position, type Random } from '@recreo/core';
import { hasBlock, toRows } from './board';
import type { Board } from './types';

/** A shuffle of equal shares of each colour, with a block to remove if it has two cells or more. */
export function deal(rows: number, columns: number, colors: string, random: Random): Board {
  // A random first colour, so that the spare tiles of an uneven share favour none.
  const first = random.int(colors.length);
  const bag = Array.from(
    { length: rows * columns },
    (_, i) => colors[(first + i) % colors.length]!,
  );
  const tiles = random.shuffle(bag);
  const board = toRows(tiles, columns);
  if (tiles.length === 1 || hasBlock(board)) return board;

  // The first two cells touch, on a board of one column too.
  tiles[1] = tiles[0]!;
  return toRows(tiles, columns);
}

/** Columns of letters, from the floor up. */
type Stacks = string[][];

/** A rectangle of one colour to push in, with its bottom left at `column` and `level`. */
interface Insertion {
  readonly column: number;
  readonly level: number;
  readonly width: number;
  readonly height: number;
  readonly color: string;
}

/** The widths and heights of inserted blocks. Pairs are commonest, as on a shuffled board. */
const SHAPES = [
  [1, 2],
  [1, 2],
  [2, 1],
  [2, 1],
  [1, 3],
  [3, 1],
  [2, 2],
] as const;

/** A column that refuses this many blocks in a row is full. It bounds the work of a deal. */
const ATTEMPTS = 100;

/**
 * Deals a board that can be emptied, by playing a game backwards. It starts from that game's last
 * block, a layer of one colour, and pushes in blocks of the others, each touching none of its own
 * colour. No inserted block has the layer's colour, so cells that stay unfilled can join the layer.
 */
export function dealClearable(
  rows: number,
  columns: number,
  colors: string,
  random: Random,
): Board {
  if (rows * columns === 1) {
    throw new GameError('impossible', 'A board of 1 × 1 cannot be cleared: it holds no block.');
  }
  // A row closes up just as a column falls, and a column leaves room to push blocks in.
  if (rows === 1) return [playBackwards(columns, 1, colors, random).board.join('')];
  return playBackwards(rows, columns, colors, random).board;
}

/** A full board, and the moves that leave only its last block. */
export function playBackwards(
  rows: number,
  columns: number,
  colors: string,
  random: Random,
): { board: Board; moves: Position[] } {
  const last = random.pick(colors);
  const others = colors.replace(last, '');
  // With two colours, half a board of separate blocks rarely fits.
  const share = colors.length === 2 ? 0.55 : 1 / colors.length;
  const least = columns === 1 ? 2 : 1;
  const stacks: Stacks = Array.from({ length: columns }, () =>
    new Array<string>(Math.max(least, Math.floor(rows * share - 0.5 + random.float()))).fill(last),
  );

  const moves: Position[] = [];
  const grow = (column: number): boolean => {
    for (let attempt = 0; attempt < ATTEMPTS && stacks[column]!.length < rows; attempt++) {
      const [width, height] = random.pick(SHAPES);
      const level = random.int(stacks[column]!.length + 1);
      const block = {
        column: column - random.int(width),
        level,
        width,
        height,
        color: random.pick(others),
      };
      if (!fits(stacks, rows, block)) continue;
      insert(stacks, block);
      moves.push({ row: rows - 1 - level, column });
      return true;
    }
    return false;
  };
  for (let open = [...stacks.keys()]; open.length > 0;) open = random.shuffle(open).filter(grow);

  const board = Array.from({ length: rows }, (_, row) =>
    stacks.map((stack) => stack[rows - 1 - row] ?? last).join(''),
  );
  return { board, moves: moves.reverse() };
}

function fits(stacks: Stacks, rows: number, { column, level, width, height, color }: Insertion) {
  for (let x = column; x < column + width; x++) {
    const stack = stacks[x];
    if (!stack || stack.length < level || stack.length + height > rows) return false;
    if (stack[level] === color || (level > 0 && stack[level - 1] === color)) return false;
  }
  for (let y = level; y < level + height; y++) {
    if (stacks[column - 1]?.[y] === color || stacks[column + width]?.[y] === color) return false;
  }
  return true;
}

function insert(stacks: Stacks, { column, level, width, height, color }: Insertion): void {
  for (let x = column; x < column + width; x++) {
    stacks[x]!.splice(level, 0, ...new Array<string>(height).fill(color));
  }
}
