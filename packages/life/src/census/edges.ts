// A census of a bounded grid, where an object may lie across a seam and spaceships come round again.
import type { Layout } from '../grid/layout';
import { Bitmap, cellsOf, type Segment } from '../identify/bitmap';
import { isStill, type Position } from '../identify/cells';
import { CENTER } from '../tiles/convert';
import type { Edges } from './settle';

export function edgesOf(grid: Layout): Edges {
  const { width, height, wrap } = grid;
  return {
    createBitmap: () => (wrap ? new TorusBitmap(grid) : new Bitmap()),
    spansInLap(shifts) {
      if (shifts.every(isStill)) return 0;
      if (wrap && shifts.every(({ x, y }) => x === shifts[0]!.x && y === shifts[0]!.y)) return 0;
      const lap = (width * height) / commonDivisor(width, height);
      const step = shifts.reduce((last, { x, y }) => commonDivisor(commonDivisor(last, x), y), 0);
      return Math.ceil(lap / step);
    },
  };
}

const commonDivisor = (a: number, b: number): number =>
  b === 0 ? Math.abs(a) : commonDivisor(b, a % b);

/** Any position stands for a cell of the torus, so a cluster comes out in one piece. */
class TorusBitmap extends Bitmap {
  constructor(private readonly grid: Layout) {
    super();
  }

  override read(segment: Segment): number {
    return cellsOf([segment]).reduce(
      (bits, cell) => (this.has(this.fold(cell)) ? bits | (1 << cell.x) : bits),
      0,
    );
  }

  protected override take(x: number, y: number, mask: number, cluster: Segment[]): void {
    for (const cell of cellsOf([{ x, y, bits: mask }])) {
      const own = this.fold(cell);
      if (!this.has(own)) continue;
      this.remove(own);
      cluster.push({ x, y, bits: 1 << cell.x });
    }
  }

  private fold({ x, y }: Position): Position {
    const { grid } = this;
    const along = (position: number, first: number, side: number) =>
      position - side * Math.floor((position - first) / side);
    return {
      x: along(x, grid.x - CENTER.x, grid.width),
      y: along(y, grid.y - CENTER.y, grid.height),
    };
  }
}
