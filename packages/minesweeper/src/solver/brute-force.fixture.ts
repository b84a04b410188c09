// The plain, slow answers that the solver is tested against.
import { createRandom, type Seed } from '@recreo/core';
import { drawRows } from '../board';
import { listNeighbours } from '../play.fixture';
import type { Puzzle } from '../types';

/** Every layout that fits, as the numbers of its mines in reading order. */
export function fittingLayouts({ rows, mines, variant }: Puzzle): number[][] {
  const marks = rows.join('');
  const around = listNeighbours(rows, variant);
  const hidden = [...around.keys()].filter((cell) => !/[\d-]/.test(marks[cell]!));
  const numbers = [...around.keys()].filter((cell) => /\d/.test(marks[cell]!));
  const choose = (from: number, chosen: number[]): number[][] =>
    chosen.length === mines
      ? [chosen]
      : hidden.slice(from).flatMap((cell, i) => choose(from + i + 1, [...chosen, cell]));
  return choose(0, []).filter((layout) =>
    numbers.every((cell) => countIn(layout, around[cell]!) === Number(marks[cell])),
  );
}

const countIn = (layout: readonly number[], cells: readonly number[]): number =>
  cells.filter((cell) => layout.includes(cell)).length;

/** For each cell, how many layouts perfect play wins after revealing it. It tries every move. */
export function winsByMove(position: Puzzle): number[] {
  const around = listNeighbours(position.rows);
  const values = new Map<string, number>();
  const split = (layouts: number[][], cell: number) =>
    Array.from({ length: 9 }, (_, shown) =>
      layouts.filter((mines) => !mines.includes(cell) && countIn(mines, around[cell]!) === shown),
    ).filter((part) => part.length > 0);
  const sumOf = (parts: number[][][]) => parts.reduce((sum, part) => sum + valueOf(part), 0);
  const valueOf = (layouts: number[][]): number => {
    const key = layouts.join(' ');
    if (!values.has(key)) {
      const moves = around.map((_, cell) => split(layouts, cell));
      const telling = moves.filter(([first]) => first && first.length < layouts.length);
      values.set(key, Math.max(1, ...telling.map(sumOf)));
    }
    return values.get(key)!;
  };
  const layouts = fittingLayouts(position);
  return around.map((_, cell) => sumOf(split(layouts, cell)));
}

/** A position with `shown` numbers scattered over a random layout. */
export function randomPosition(
  seed: Seed,
  rows: number,
  columns: number,
  mines: number,
  shown: number,
): Puzzle {
  const around = listNeighbours(drawRows(rows, columns, () => '#'));
  const cells = createRandom(seed).shuffle([...around.keys()]);
  const layout = cells.slice(0, mines);
  const numbers = cells.slice(mines, mines + shown);
  const markOf = (cell: number) =>
    numbers.includes(cell) ? String(countIn(layout, around[cell]!)) : '#';
  return { rows: drawRows(rows, columns, (row, column) => markOf(row * columns + column)), mines };
}
