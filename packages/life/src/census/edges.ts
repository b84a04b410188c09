// A census of a bounded grid, where an object may lie across a seam and spaceships come round again.
import type { Layout } from '../grid/layout';
import { Bitmap, REACH } from '../identify/bitmap';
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
      const step = shifts.reduce((sum, { x, y }) => commonDivisor(commonDivisor(sum, x), y), 0);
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

  override has(x: number, y: number): boolean {
    const cell = this.fold(x, y);
    return super.has(cell.x, cell.y);
  }

  protected override takeAround(x: number, y: number, cluster: Position[]): void {
    for (let row = y - REACH; row <= y + REACH; row++) {
      for (let column = x - REACH; column <= x + REACH; column++) {
        if (!this.has(column, row)) continue;
        const cell = this.fold(column, row);
        this.remove(cell.x, cell.y);
        cluster.push({ x: column, y: row });
      }
    }
  }

  private fold(x: number, y: number): Position {
    const { grid } = this;
    const along = (position: number, first: number, side: number) =>
      position - side * Math.floor((position - first) / side);
    return {
      x: along(x, grid.x - CENTER.x, grid.width),
      y: along(y, grid.y - CENTER.y, grid.height),
    };
  }
}
