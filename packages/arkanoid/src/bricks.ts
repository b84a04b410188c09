// What hits and time do to bricks. A brick that waits to explode or to regenerate holds the tick
// at which it will, and the state's `nextTimer` is the earliest, so other ticks look at no brick.
import { dropCapsule } from './capsules';
import { boxOf, overlaps } from './collision';
import type { Draft, Events, Mutable } from './draft';
import { cellOf, countReachable, isOnGrid, type Grid } from './grid';
import { boundsOf } from './rules';
import type { Brick, BrickKind, Color, ColorName, HitCause } from './types';

/** The named colours: the eight plain ones from the least valuable to the most, then the metals. */
export const COLORS: readonly ColorName[] = /* @__PURE__ */ Object.freeze([
  'white',
  'orange',
  'cyan',
  'green',
  'red',
  'blue',
  'pink',
  'yellow',
  'silver',
  'gold',
]);

const LEAST_POINTS = 50;
const POINTS_A_RANK = 10;

/** Points for breaking a brick of `color` in `level`, which counts from 0. */
export function points(color: Color, level: number): number {
  if (color === 'silver') return LEAST_POINTS * (level + 1);
  const rank = color === 'gold' ? 0 : Math.max(0, COLORS.indexOf(color as ColorName));
  return LEAST_POINTS + POINTS_A_RANK * rank;
}

/** Every kind of brick that is not plain. */
export const BRICK_KINDS: readonly BrickKind[] = /* @__PURE__ */ Object.freeze([
  'explosive',
  'regenerating',
  'growing',
]);

export const FUSE_TICKS = 9;
export const REGENERATION_TICKS = 240;
const MOST_REGENERATED_HITS = 3;

/** A grid that has just been copied, and so may be edited. */
type Cells = (Brick | null)[];

/** Takes a hit off `brick`. The last one breaks it. */
export function hitBrick(game: Draft, brick: Brick, by: HitCause, events: Events): void {
  if (brick.hits !== 1) {
    events?.push({ type: 'brickHit', brick: { ...brick }, by, destroyed: false, points: 0 });
    if (brick.hits === null) return;
  }
  const cells = (game.grid = game.grid.slice());
  if (brick.hits > 1) {
    cells[cellOf(brick, boundsOf(game))] = withHits(game, brick, brick.hits - 1);
  } else {
    breakBrick(game, cells, brick, by, events);
    game.bricksLeft--;
  }
  if (brick.kind === 'growing' && brick.hits === 1) recountGrid(game);
  else if (brick.explodesAt ?? (brick.kind && brick.hits <= MOST_REGENERATED_HITS)) {
    game.nextTimer = findNextTimer(cells);
  }
}

/** Explodes and regenerates the bricks whose time has come, in reading order. */
export function runTimers(game: Draft, events: Events): void {
  const cells = (game.grid = game.grid.slice());
  cells.forEach((brick, cell) => {
    if (brick?.explodesAt === game.nextTimer) {
      breakBrick(game, cells, brick, 'explosion', events);
    } else if (brick?.regeneratesAt === game.nextTimer) {
      const stronger = (cells[cell] = withHits(game, brick, brick.hits! + 1));
      events?.push({ type: 'brickRegenerated', brick: { ...stronger } });
    }
  });
  // An explosion may break sealed bricks, which were never counted.
  recountGrid(game);
}

/** Works out again what the state keeps about its grid. */
export function recountGrid(game: Draft): void {
  game.bricksLeft = countReachable(game.grid, boundsOf(game));
  game.nextTimer = findNextTimer(game.grid);
}

/** A copy of `brick` with these hits. One that regenerates starts its wait afresh. */
export function withHits(game: Draft, brick: Brick, hits: Brick['hits']): Brick {
  const changed: Mutable<Brick> = { ...brick, hits };
  if (canRegenerate(changed)) changed.regeneratesAt = tickAfter(game, REGENERATION_TICKS);
  else if (brick.kind) delete changed.regeneratesAt;
  return changed;
}

export const canRegenerate = ({ kind, hits }: Brick): boolean =>
  kind === 'regenerating' && hits! < MOST_REGENERATED_HITS;

function breakBrick(game: Draft, cells: Cells, brick: Brick, by: HitCause, events: Events): void {
  const earned = brick.points ?? points(brick.color, game.level);
  cells[cellOf(brick, boundsOf(game))] = null;
  game.score += earned;
  events?.push({ type: 'brickHit', brick: { ...brick }, by, destroyed: true, points: earned });
  dropCapsule(game, brick, events);
  if (brick.kind) spread(game, cells, brick, events);
}

/** Sets the bricks around an explosive one to explode, or fills the gaps around a growing one. */
function spread(game: Draft, cells: Cells, source: Brick, events: Events): void {
  const field = boundsOf(game);
  for (let row = source.row - 1; row <= source.row + 1; row++) {
    for (let column = source.column - 1; column <= source.column + 1; column++) {
      const grown = { row, column, color: source.color, hits: 1 };
      const cell = cellOf(grown, field);
      if (!isOnGrid(row, column, field) || cell === cellOf(source, field)) continue;
      const brick = cells[cell];
      if (source.kind === 'explosive') {
        if (brick?.hits) cells[cell] = { explodesAt: tickAfter(game, FUSE_TICKS), ...brick };
      } else if (
        source.kind === 'growing' &&
        !brick &&
        !game.balls.some((ball) => overlaps(ball, boxOf(grown)))
      ) {
        cells[cell] = grown;
        events?.push({ type: 'brickGrew', brick: { ...grown } });
      }
    }
  }
}

function findNextTimer(grid: Grid): number | null {
  let next = Infinity;
  for (const brick of grid) {
    if (brick) next = Math.min(next, brick.explodesAt ?? next, brick.regeneratesAt ?? next);
  }
  return next < Infinity ? next : null;
}

/** The value that the game's clock will have in so many ticks. It stops at the largest exact one. */
export const tickAfter = (game: Draft, ticks: number): number =>
  Math.min(game.ticks + ticks, Number.MAX_SAFE_INTEGER);
