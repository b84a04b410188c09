// What agents of the Tetris literature know of a move. The names are those of the research game's
// `Features`, so that its `WEIGHTS` apply, but these are for a field of any size.
import type { Position } from '@recreo/core';

const NAMES = [
  'landingHeight',
  'erodedCells',
  'rowsCleared',
  'rowTransitions',
  'columnTransitions',
  'holes',
  'holeDepth',
  'rowsWithHoles',
  'wells',
  'wellRuns',
  'diversity',
  'bumpiness',
  'pileHeight',
  'totalHeight',
];

/** The last are the height of each column. */
export const featureNames = (columns: number): string[] => [
  ...NAMES,
  ...Array.from({ length: columns }, (_, column) => `height${column}`),
];

/** A stack: rows of text, top first, that stand on the floor of a field. */
export interface Stack {
  readonly board: readonly string[];
  readonly rows: number;
  readonly columns: number;
}

/** Room for any field, with the rows above it. */
const WIDTH = 42;
const HEIGHT = 128;

/** 1 for a filled cell, from the floor up, with a wall at each end of a row. Kept between calls. */
const grid = new Uint8Array(WIDTH * HEIGHT);
const hasHole = new Uint8Array(HEIGHT);

/** The features of locking a piece on `cells`, which are in reading order. */
export function measureLock(stack: Stack, cells: readonly Position[]): number[] {
  const { rows, columns } = stack;
  const levels = cells.map(({ row }) => rows - 1 - row);
  const { height, cleared } = lock(
    stack,
    cells,
    Math.max(stack.board.length, (levels[0] ?? -1) + 1),
  );
  const eroded = levels.filter((level) => cleared.includes(level)).length;

  // An empty row has a transition at each wall.
  let rowTransitions = 2 * Math.max(0, rows - height);
  for (let y = 0; y < height; y++) {
    for (let at = y * WIDTH; at <= y * WIDTH + columns; at++)
      rowTransitions += grid[at]! ^ grid[at + 1]!;
  }
  const { heights, counts } = measureColumns(columns, height);
  const rises = heights.slice(1).map((next, column) => next - heights[column]!);
  return [
    cells.length > 0 ? (levels[0]! + levels.at(-1)!) / 2 : 0,
    cleared.length * eroded,
    cleared.length,
    rowTransitions,
    ...counts,
    [-2, -1, 0, 1, 2].filter((rise) => rises.includes(rise)).length,
    rises.reduce((sum, rise) => sum + Math.abs(rise), 0),
    Math.max(...heights),
    heights.reduce((sum, next) => sum + next),
    ...heights,
  ];
}

/** Writes the `tallest` rows to the grid, without the full ones. Gives how many remain, and which went. */
function lock({ board, rows, columns }: Stack, cells: readonly Position[], tallest: number) {
  const cleared: number[] = [];
  let height = 0;
  for (let y = 0; y < tallest; y++) {
    const start = height * WIDTH;
    const text = y < board.length ? board[board.length - 1 - y]! : '';
    let count = 0;
    for (let x = 0; x < columns; x++)
      count += grid[start + 1 + x] = +(text !== '' && text[x] !== '.');
    for (const { row, column } of cells) {
      if (row === rows - 1 - y) count += grid[start + 1 + column] = 1;
    }
    grid[start] = grid[start + 1 + columns] = 1;
    if (count === columns) cleared.push(y);
    else height++;
  }
  return { height, cleared };
}

/** The height of each column, and the features from `columnTransitions` to `wellRuns`. */
function measureColumns(columns: number, height: number) {
  const heights: number[] = [];
  let transitions = 0;
  let holes = 0;
  let holeDepth = 0;
  let wells = 0;
  let wellRuns = 0;
  let rowsWithHoles = 0;
  hasHole.fill(0);
  for (let x = 1; x <= columns; x++) {
    let top = 0;
    let isAboveHole = false;
    // The empty cells since the last filled one, and those up to the highest of them that is a well.
    let run = 0;
    let wellRun = 0;
    for (let y = 0, at = x; y < height; y++, at += WIDTH) {
      if (!grid[at]) {
        run++;
        if (grid[at - 1] && grid[at + 1]) wells += wellRun = run;
        continue;
      }
      if (run > 0) {
        isAboveHole = true;
        transitions += 2;
        holes += run;
        wellRuns += triangle(wellRun);
        for (; run > 0; run--) {
          rowsWithHoles += 1 - hasHole[y - run]!;
          hasHole[y - run] = 1;
        }
        wellRun = 0;
      }
      holeDepth += +isAboveHole;
      top = y + 1;
    }
    wellRuns += triangle(wellRun);
    heights.push(top);
  }
  // Each column also has a transition to the sky.
  return {
    heights,
    counts: [transitions + columns, holes, holeDepth, rowsWithHoles, wells, wellRuns],
  };
}

const triangle = (n: number) => (n * (n + 1)) / 2;
