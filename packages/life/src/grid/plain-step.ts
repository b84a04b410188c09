import { allocate } from '../allocate';
import { lowBits } from '../bits';
import { circuitOf } from '../kernel/circuit';
import { Column } from '../kernel/scalar';
import type { BinaryRule } from '../rules/table';
import { indexOf, TILE_SIDE, type Tiles } from '../tiles/tiles';
import { tileAt, type Layout } from './layout';

/** A grid some generations on, in plain TypeScript, for where WebAssembly SIMD is missing. */
export function stepPlainly(
  start: Tiles,
  layout: Layout,
  rule: BinaryRule,
  generations: number,
): Tiles {
  const { width, height, wrap, columns } = layout;
  const column = new Column(circuitOf(rule), height);
  const lastBit = (width - 1) & 31;
  // The grid in columns of words: each plane, and the live cells with a row above and below.
  const makeColumns = (length: number) =>
    Array.from({ length: columns }, () => allocate(Int32Array, length));
  const planes = column.planes.map(() => makeColumns(height));
  const alive = makeColumns(height + 2);
  const dead = allocate(Int32Array, height + 2);

  function forEachWord(visit: (words: Int32Array, y: number, at: number) => void): void {
    planes.forEach((plane, p) =>
      plane.forEach((words, x) => {
        for (let y = 0; y < height; y++) {
          visit(words, y, indexOf(start, tileAt(layout, TILE_SIDE * x, y), p, y));
        }
      }),
    );
  }

  function findAlive(cells: Int32Array, x: number): void {
    cells.set(planes[0]![x]!, 1);
    for (const plane of planes.slice(1)) plane[x]!.forEach((bits, y) => (cells[y + 1]! &= ~bits));
    if (wrap) {
      cells[0] = cells[height]!;
      cells[height + 1] = cells[1]!;
    }
  }

  function stepColumn(cells: Int32Array, x: number): void {
    const west = alive[x - 1] ?? (wrap ? alive.at(-1)! : dead);
    const east = alive[x + 1] ?? (wrap ? alive[0]! : dead);
    const westEnd = x === 0 ? lastBit : 31;
    const ownEnd = x === columns - 1 ? lastBit : 31;
    for (let i = 0; i < cells.length; i++) {
      column.setAlive(i - 1, cells[i]!, (west[i]! >>> westEnd) & 1, (east[i]! & 1) << ownEnd);
    }
    column.planes.forEach((words, p) => words.set(planes[p]![x]!));
    column.step();
    const inside = lowBits(ownEnd + 1);
    column.next.forEach((next, p) => {
      const words = planes[p]![x]!;
      for (let y = 0; y < height; y++) words[y] = next[y]! & inside;
    });
  }

  forEachWord((words, y, at) => (words[y] = start.words[at]!));
  for (; generations > 0; generations--) {
    alive.forEach(findAlive);
    alive.forEach(stepColumn);
  }
  const end = { ...start, words: allocate(Int32Array, start.words.length) };
  forEachWord((words, y, at) => (end.words[at] = words[y]!));
  return end;
}
