// The definition of a placement, written as plainly as it can be and sharing no code with the
// engine: what the bitboard and the route search are tested against. Here y grows upwards.
type Cell = readonly [x: number, y: number];

/** Rows from the floor up, each a list of ten cells. */
export type Grid = readonly (readonly boolean[])[];

const BOXES: Readonly<Record<string, string>> = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
  J: '#../###/...',
  L: '..#/###/...',
};

// prettier-ignore
const KICKS: readonly (readonly Cell[])[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];

// prettier-ignore
const I_KICKS: readonly (readonly Cell[])[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

/** Each piece's cells in each rotation, from the top left of its box. */
const ROTATIONS = new Map(Object.entries(BOXES).map(([piece, box]) => [piece, rotationsOf(box)]));

function rotationsOf(box: string): Cell[][] {
  const rows = box.split('/');
  const rotations = [
    rows.flatMap((row, i) =>
      Array.from(row).flatMap((c, x): Cell[] => (c === '#' ? [[x, -i]] : [])),
    ),
  ];
  for (let i = 0; i < 3; i++)
    rotations.push(rotations[i]!.map(([x, y]) => [rows.length - 1 + y, -x]));
  return rotations;
}

export const toGrid = (board: readonly string[]): Grid =>
  board.map((row) => Array.from(row, (cell) => cell !== '.')).reverse();

/** Every resting place of a piece, by a breadth-first search over its poses. */
export function plainPlacements(grid: Grid, piece: string): Cell[][] {
  const rotations = ROTATIONS.get(piece)!;
  const kicks = piece === 'I' ? I_KICKS : KICKS;
  const fits = (r: number, x: number, y: number): boolean => {
    for (const cell of rotations[r]!) {
      const column = x + cell[0];
      const row = y + cell[1];
      if (column < 0 || column > 9 || row < 0) return false;
      if (row < grid.length && grid[row]![column]) return false;
    }
    return true;
  };

  const poses: { r: number; x: number; y: number }[] = [];
  const seen = new Uint8Array((Math.max(grid.length, 20) + 12) * 20 * 4);
  const visit = (r: number, x: number, y: number): boolean => {
    const key = ((y + 2) * 20 + x + 5) * 4 + r;
    if (seen[key]) return true;
    if (!fits(r, x, y)) return false;
    seen[key] = 1;
    poses.push({ r, x, y });
    return true;
  };

  const found = new Map<string, Cell[]>();
  visit(0, piece === 'O' ? 4 : 3, 20);
  for (const { r, x, y } of poses) {
    visit(r, x - 1, y);
    visit(r, x + 1, y);
    if (piece !== 'O') {
      const back = (r + 3) % 4;
      for (const kick of kicks[r]!) if (visit((r + 1) % 4, x + kick[0], y + kick[1])) break;
      for (const kick of kicks[back]!) if (visit(back, x - kick[0], y - kick[1])) break;
    }
    if (visit(r, x, y - 1)) continue;
    const cells = rotations[r]!.map(([dx, dy]): Cell => [x + dx, y + dy]);
    const numbers = cells.map(([column, row]) => row * 10 + column);
    found.set(numbers.sort((a, b) => a - b).join(), cells);
  }
  return [...found.values()];
}

/** The grid with a piece on these cells and its full rows cleared. */
export function plainPlace(grid: Grid, cells: readonly Cell[]): Grid {
  const rows = grid.map((row) => [...row]);
  for (const [x, y] of cells) {
    while (rows.length <= y) rows.push(Array<boolean>(10).fill(false));
    rows[y]![x] = true;
  }
  return rows.filter((row) => row.includes(false));
}

export function plainPerft(queue: string, grid: Grid = []): number {
  const found = plainPlacements(grid, queue.charAt(0));
  if (queue.length === 1) return found.length;
  return found.reduce((sum, cells) => sum + plainPerft(queue.slice(1), plainPlace(grid, cells)), 0);
}
