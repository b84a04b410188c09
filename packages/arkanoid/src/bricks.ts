// What hits and time do to bricks. A brick that waits to explode or to regenerate holds the tick
// at which it will, and the state's `nextTimer` is the earliest, so other ticks look at no brick.
import type { Writable } from '@recreo/core/authoring';
import { activate } from './activate';
import { dropCapsule } from './capsules';
import { boxOf, overlaps } from './collision';
import { points } from './colors';
import { tickAfter, type Draft, type Events } from './draft';
import { cellOf, countReachable, isOnGrid, type Grid } from './grid';
import { boundsOf } from './rules';
import type { Brick, BrickKind, HitCause } from './types';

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
type Cells = (Brick<string> | null)[];

/** Takes a hit off `brick`. The last one breaks it. */
export function hitBrick(game: Draft, brick: Brick<string>, by: HitCause, events: Events): void {
  const { hits } = brick;
  if (hits === 1) {
    destroyBrick(game, brick, by, events);
    return;
  }
  touchBrick(brick, by, events);
  if (hits === null) return;
  const cells = (game.grid = game.grid.slice());
  cells[cellOf(brick, boundsOf(game))] = withHits(game, brick, hits - 1);
  if (brick.kind && hits <= MOST_REGENERATED_HITS) game.nextTimer = findNextTimer(cells);
}

/** Tells of a touch that does not break `brick`. */
export function touchBrick(brick: Brick<string>, by: HitCause, events: Events): void {
  events?.push({ type: 'brickHit', brick: { ...brick }, by, destroyed: false, points: 0 });
}

/** Breaks `brick` whatever hits it has left. */
export function destroyBrick(
  game: Draft,
  brick: Brick<string>,
  by: HitCause,
  events: Events,
): void {
  const cells = (game.grid = game.grid.slice());
  breakBrick(game, cells, brick, by, events);
  game.bricksLeft--;
  // A broken wall may open the way to sealed bricks.
  if (brick.kind === 'growing' || brick.hits === null) recountGrid(game);
  else if (brick.explodesAt ?? brick.kind) game.nextTimer = findNextTimer(cells);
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
export function withHits(
  game: Draft,
  brick: Brick<string>,
  hits: Brick<string>['hits'],
): Brick<string> {
  const changed: Writable<Brick<string>> = { ...brick, hits };
  if (canRegenerate(changed)) changed.regeneratesAt = tickAfter(game, REGENERATION_TICKS);
  else if (brick.kind) delete changed.regeneratesAt;
  return changed;
}

export const canRegenerate = ({ kind, hits }: Brick<string>): boolean =>
  kind === 'regenerating' && hits! < MOST_REGENERATED_HITS;

function breakBrick(
  game: Draft,
  cells: Cells,
  brick: Brick<string>,
  by: HitCause,
  events: Events,
): void {
  const earned = brick.points ?? points(brick.color, game.level);
  cells[cellOf(brick, boundsOf(game))] = null;
  game.score += earned;
  events?.push({ type: 'brickHit', brick: { ...brick }, by, destroyed: true, points: earned });
  dropCapsule(game, brick, events);
  if (brick.kind) spread(game, cells, brick, events);
  if (brick.powerUp) activate(game, brick.powerUp, events);
}

/** Sets the bricks around an explosive one to explode, or fills the gaps around a growing one. */
function spread(game: Draft, cells: Cells, source: Brick<string>, events: Events): void {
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
