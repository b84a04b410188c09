// Shorthand and plain, slow versions of the rules, for the tests.
import { GameError } from '@recreo/core';
import { initialize } from './initialize';
import { step } from './transition';
import type { Action, Layout, State } from './types';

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
export function neighborsOf(rows: readonly string[]): number[][] {
  const width = rows[0]!.length;
  return Array.from({ length: rows.length * width }, (_, cell) => {
    const found = [];
    for (const down of [-1, 0, 1]) {
      for (const right of [-1, 0, 1]) {
        const row = Math.floor(cell / width) + down;
        const column = (cell % width) + right;
        if ((down || right) && rows[row]?.[column]) found.push(row * width + column);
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
