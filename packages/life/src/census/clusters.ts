// Cells that stay more than two apart for some generations have not acted on each other. So the
// places that were ever alive in a span of generations fall into clusters, each of which ran as it
// would alone. One that ends as it began, perhaps moved, will do so for ever unless a spaceship meets it.
import type { Box } from '../geometry';
import { Bitmap, boxAround, cellsOf, REACH, type Segment } from '../identify/bitmap';
import { findShift, isStill, STILL, type Position } from '../identify/cells';
import type { Runner, Trace } from './types';

export interface Cluster {
  /** The live cells at the end of the span. */
  readonly segments: readonly Segment[];
  /** Around all that was alive in the span. */
  readonly box: Box<number>;
  /** How far it moved in the span, or `undefined` if it changed. */
  readonly shift: Position | undefined;
}

/** Runs `span` generations, and gives the clusters that had any cell in them. */
export function findClusters(runner: Runner, span: number, createBitmap: () => Bitmap): Cluster[] {
  return (runner.trace?.(span) ?? tracePlainly(runner, span, createBitmap)).map(toCluster);
}

/** Runs `span` generations, and gives the traces of each cluster. */
export function tracePlainly(runner: Runner, span: number, createBitmap: () => Bitmap): Trace[][] {
  const before = createBitmap();
  const after = createBitmap();
  const ever = createBitmap();
  Bitmap.addTiles(runner.tiles(), [before, ever]);
  for (let generation = 1; generation <= span; generation++) {
    runner.advance(1);
    Bitmap.addTiles(runner.tiles(), generation < span ? [ever] : [after, ever]);
  }
  const traceOf = (place: Segment): Trace => ({
    x: place.x,
    y: place.y,
    ever: place.bits,
    before: before.read(place),
    after: after.read(place),
  });
  return ever.takeClusters().map((places) => places.map(traceOf));
}

function toCluster(traces: readonly Trace[]): Cluster {
  const segments = traces.map(({ x, y, after }) => ({ x, y, bits: after }));
  const box = boxAround(traces.map(({ x, y, ever }) => ({ x, y, bits: ever })));
  if (traces.every(({ before, after }) => before === after)) return { segments, box, shift: STILL };
  const earlier = traces.map(({ x, y, before }) => ({ x, y, bits: before }));
  return { segments, box, shift: findShift(cellsOf(earlier), cellsOf(segments)) };
}

/** Whether any two of these clusters, which all repeat, may come within reach in a later span. */
export function mayCollide(clusters: readonly Cluster[]): boolean {
  const ships = clusters.filter(({ shift }) => !isStill(shift!));
  return ships.some((ship) => clusters.some((other) => mayMeet(ship, other)));
}

function mayMeet(a: Cluster, b: Cluster): boolean {
  const x = a.shift!.x - b.shift!.x;
  const y = a.shift!.y - b.shift!.y;
  if (isStill({ x, y })) return false;
  const across = spansInReach(b.box.x - a.box.x, a.box.width, b.box.width, x);
  const down = spansInReach(b.box.y - a.box.y, a.box.height, b.box.height, y);
  return Math.ceil(Math.max(1, across.first, down.first)) <= Math.min(across.last, down.last);
}

/** Along one axis, the spans in which a box that gains `speed` on another, `lead` ahead, is near it. */
function spansInReach(lead: number, size: number, otherSize: number, speed: number) {
  const least = lead - (size - 1) - REACH;
  const most = lead + (otherSize - 1) + REACH;
  if (speed === 0) return { first: 0, last: least <= 0 && most >= 0 ? Infinity : 0 };
  return { first: (speed > 0 ? least : most) / speed, last: (speed > 0 ? most : least) / speed };
}
