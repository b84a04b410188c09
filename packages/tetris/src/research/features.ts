import { drop, WIDTH, type Rows } from './drops';
import type { Features } from './types';

/** The order in which features are summed, here and in `assembly/research`. */
export const FEATURE_NAMES = [
  'landingHeight',
  'erodedCells',
  'rowTransitions',
  'columnTransitions',
  'holes',
  'wells',
  'wellRuns',
  'holeDepth',
  'rowsWithHoles',
  'diversity',
  'rowsCleared',
  'columnsWithHoles',
  'highestHole',
  'coveringRows',
  'coveringGaps',
  'pileHeight',
  'edgeHeight',
  'crowding',
  'bumpiness',
  'cliffs',
  'flats',
  'steps',
  'pits',
  'shafts',
  'fitsO',
  'fitsSZ',
] as const satisfies readonly (keyof Features)[];

const CROWDED_ROWS = 4;

/** What comes of dropping `move`, unless it sticks out of the top. */
export function tryMove(board: Rows, move: Rows): { rows: Rows; features: Features } | undefined {
  const dropped = drop(board, move);
  if (!dropped) return undefined;
  const { rows, bottom, cleared } = dropped;
  const cells = cleared.flatMap((row) => row.toString(2).match(/1/g)).length;
  const features = {
    landingHeight: bottom + (move.length - 1) / 2,
    erodedCells: cleared.length * cells,
    rowsCleared: cleared.length,
    ...measureBoard(rows),
  };
  return { rows, features };
}

/** In single precision, step for step as the fast simulator does, so that both play one game. */
export function weigh(features: Features, weights: readonly number[]): number {
  const { fround } = Math;
  return FEATURE_NAMES.reduce(
    (total, name, i) => fround(total + fround(fround(weights[i]!) * features[name])),
    0,
  );
}

/** The features of a board, cell by cell as they are defined. `rows` includes the empty ones. */
export function measureBoard(rows: Rows) {
  const filled = (x: number, y: number) =>
    x < 0 || x >= WIDTH || y < 0 || ((rows[y] ?? 0) & (1 << x)) !== 0;
  const columns = Array.from({ length: WIDTH }, (_, x) => x);
  const heights = columns.map((x) => rows.reduce((top, _, y) => (filled(x, y) ? y + 1 : top), 0));
  const cells = rows.flatMap((_, y) => columns.map((x) => ({ x, y })));
  const empty = cells.filter(({ x, y }) => !filled(x, y));

  const holes = empty.filter(({ x, y }) => y < heights[x]!);
  const cover = cells.filter(
    ({ x, y }) => filled(x, y) && holes.some((hole) => hole.x === x && hole.y < y),
  );
  const coveringRows = new Set(cover.map(({ y }) => y));

  const runFrom = (x: number, y: number): number => (filled(x, y) ? 0 : 1 + runFrom(x, y - 1));
  const wells = empty.filter(({ x, y }) => filled(x - 1, y) && filled(x + 1, y));
  const runTops = wells.filter(
    ({ x, y }) =>
      !wells.some((well) => well.x === x && well.y > y && runFrom(x, well.y) > well.y - y),
  );

  return {
    rowTransitions: sum(empty, ({ x, y }) => Number(filled(x - 1, y)) + Number(filled(x + 1, y))),
    columnTransitions:
      sum(empty, ({ x, y }) => Number(filled(x, y - 1)) + Number(filled(x, y + 1))) +
      count(heights, (height) => height === rows.length),
    holes: holes.length,
    wells: sum(wells, ({ x, y }) => runFrom(x, y)),
    wellRuns: sum(runTops, ({ x, y }) => triangle(runFrom(x, y))),
    holeDepth: cover.length,
    rowsWithHoles: new Set(holes.map(({ y }) => y)).size,
    columnsWithHoles: new Set(holes.map(({ x }) => x)).size,
    highestHole: Math.max(0, ...holes.map(({ y }) => y + 1)),
    coveringRows: coveringRows.size,
    coveringGaps: count(empty, ({ y }) => coveringRows.has(y)),
    ...measureSurface(heights, rows.length),
  };
}

function measureSurface(heights: readonly number[], ceiling: number) {
  const rises = heights.slice(1).map((height, x) => height - heights[x]!);
  const depths = heights.map(
    (height, x) => Math.min(heights[x - 1] ?? Infinity, heights[x + 1] ?? Infinity) - height,
  );
  const has = (...shape: number[]) =>
    rises.some((_, x) => shape.every((rise, i) => rises[x + i] === rise));
  return {
    diversity: count([-2, -1, 0, 1, 2], (rise) => has(rise)),
    pileHeight: Math.max(...heights),
    edgeHeight: heights[0]! + heights[WIDTH - 1]!,
    crowding: sum(heights, (height) => triangle(Math.max(0, height + CROWDED_ROWS - ceiling))),
    bumpiness: sum(rises, Math.abs),
    cliffs: sum(rises, (rise) => Math.max(0, Math.abs(rise) - 2)),
    flats: count(rises, (rise) => rise === 0),
    steps: count(rises, (rise) => Math.abs(rise) === 1),
    pits: count(depths, (depth) => depth >= 2),
    shafts: count(depths, (depth) => depth >= 3),
    fitsO: Number(has(0)),
    fitsSZ: Number(has(-1) || has(0, 1)) + Number(has(1) || has(-1, 0)),
  };
}

const triangle = (n: number) => (n * (n + 1)) / 2;

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

function count<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length;
}
