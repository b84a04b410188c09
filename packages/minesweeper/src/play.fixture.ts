// Shorthand and plain, slow versions of the rules, for the tests.
import { GameError } from '@recreo/core';
import { initialize } from './initialize';
import { step } from './transition';
import type { Action, Layout, State, Variant } from './types';

export const reveal = (row: number, column: number): Action => ({ type: 'reveal', row, column });
export const flag = (row: number, column: number): Action => ({ type: 'flag', row, column });
export const chord = (row: number, column: number): Action => ({ type: 'chord', row, column });

export const play = (layout: Layout, ...actions: Action[]): State =>
  actions.reduce(step, initialize({ layout }));

/** The code and the message of the `GameError` that `work` throws. */
export function failure(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof GameError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return 'no error';
}

/** For each cell, numbered in reading order, the numbers of its neighbours. */
export function listNeighbours(rows: readonly string[], variant: Variant = {}): number[][] {
  const { neighbours = 'square', wrap } = variant;
  const width = rows[0]!.length;
  const touches = (row: number, down: number, right: number): boolean => {
    if (typeof neighbours !== 'string')
      return neighbours.some(([a, b]) => a === down && b === right);
    // Hexagons are measured between their centres.
    const stagger = neighbours === 'hex' ? (((row + down) & 1) - (row & 1)) / 2 : 0;
    const squared = down * down + (right + stagger) * (right + stagger);
    return { square: [1, 2], cross: [1], knight: [5], hex: [1, 1.25] }[neighbours].includes(
      squared,
    );
  };
  return Array.from({ length: rows.length * width }, (_, cell) => {
    const found = [];
    const from = Math.floor(cell / width);
    for (const down of [-2, -1, 0, 1, 2]) {
      for (const right of [-2, -1, 0, 1, 2]) {
        const row = wrap ? (from + down + rows.length) % rows.length : from + down;
        const column = wrap ? (cell + right + width) % width : (cell % width) + right;
        const isCell = (rows[row]?.[column] ?? '-') !== '-';
        if (isCell && touches(from, down, right)) found.push(row * width + column);
      }
    }
    return found;
  });
}

/** Pearson's statistic for counts that should all be equal. */
export function chiSquared(counts: readonly number[]): number {
  const mean = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((sum, count) => sum + ((count - mean) * (count - mean)) / mean, 0);
}

/** Four standard deviations above what `chiSquared` gives on average for so many counts. */
export const chiSquaredLimit = (counts: number): number =>
  counts - 1 + 4 * Math.sqrt(2 * (counts - 1));
