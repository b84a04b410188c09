import { GameError } from '@recreo/core';
import type { Look } from './picture';
import type { Brick } from './types';

/** As many as the most levels hold on the presets' grid. */
const MAX_BRICKS = 1_680_000;

/** Far more than the bricks that levels have in common, and few enough to take little memory. */
const MAX_POOLED = 65_536;

export type BrickPool = (look: Look, row: number, column: number) => Brick;

/**
 * Makes the bricks of one file. A letter takes a byte and a brick about sixty, so levels that have
 * the same look in the same cell share one frozen brick.
 */
export function createBrickPool(): BrickPool {
  const pool = new Map<string, Brick>();
  let count = 0;
  return (look, row, column) => {
    if (++count > MAX_BRICKS) {
      throw new GameError('too-large', `The file has over ${MAX_BRICKS} bricks.`);
    }
    const { color, hits, ...extras } = look;
    const key = [row, column, color, hits, look.capsule, look.kind, look.points].join();
    const brick =
      pool.get(key) ?? Object.freeze(Object.assign({ row, column, color, hits }, extras));
    if (pool.size < MAX_POOLED) pool.set(key, brick);
    return brick;
  };
}
