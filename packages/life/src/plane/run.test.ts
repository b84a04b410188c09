import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { failureOf } from '../failure.fixture';
import { CLASSICS, evolve, generation, initialize, population, step, toPattern } from '../index';
import { algorithmOf } from '../plain-life.fixture';

const COUNT = 512;

const soup = (side) => ({
  ...toPattern(initialize({ width: side, height: side, seed: 7 })),
  rule: 'Life',
});
const tick = (state, count) => step(state, { type: 'tick', count });
const cellsOf = (state) => toPattern(withoutBlock(state)).cells;
const poolOf = (state) => state.universe.toTree().pool;

/** Tiles cannot reach so far, so with this block a pattern runs on HashLife alone. */
const FAR_BLOCK = [0, 1, 2, 3].map((i) => ({ x: 2 ** 40 + (i & 1), y: i >> 1 }));
const onHashLife = (options) => step(initialize(options), { type: 'set', cells: FAR_BLOCK });
const withoutBlock = (state) =>
  state.universe.surface ? state : step(state, { type: 'clear', cells: FAR_BLOCK });

/** The bytes in typed arrays and WebAssembly memories that something still refers to. */
function liveBytes() {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  // The second collection waits for the first to finish freeing.
  collectGarbage();
  collectGarbage();
  return process.memoryUsage().external;
}

describe('a run that outgrows its memory many times', () => {
  const pattern = soup(400);
  const start = onHashLife({ pattern, maxMemory: 1 });
  const states = [...evolve(start, COUNT)];
  const pools = [...new Set(states.map(poolOf))];
  const onGrid = (count) =>
    cellsOf(tick(initialize({ pattern, width: 1500, height: 1500 }), count));

  it('keeps each pool near the cap', () => {
    expect(pools.length).toBeGreaterThan(5);
    // 48 bytes for a record and its share of the index.
    for (const pool of pools) expect(pool.size * 48).toBeLessThan(1.1 * 2 ** 20);
  });

  it('ends as it does on a wide grid', () => {
    expect(cellsOf(states.at(-1))).toBe(onGrid(COUNT));
  });

  it('leaves the states before each collection readable, playable and editable', () => {
    expect(cellsOf(start)).toBe(pattern.cells);
    for (const pool of pools.slice(0, 3)) {
      const old = states.findLast((state) => poolOf(state) === pool);
      const reached = Number(generation(old));
      expect(cellsOf(old)).toBe(onGrid(reached));
      expect(cellsOf(tick(old, 3))).toBe(onGrid(reached + 3));

      const edited = step(old, { type: 'set', cells: [{ x: 9999, y: 0 }] });
      expect(population(edited)).toBe(population(old) + 1n);
      expect(poolOf(edited)).not.toBe(pool);
    }
  });
});

it('keeps the states of many runs, and their pools, fit to run on', () => {
  const guns = Array.from({ length: 12 }, () =>
    tick(initialize({ pattern: CLASSICS.gosperGun }), 2 ** 29),
  );
  for (const gun of guns) {
    const later = tick(gun, 2 ** 29);
    expect(population(later)).toBe(178_957_021n);
    expect(poolOf(later)).toBe(poolOf(gun));
  }
});

it('leaves tiles that outgrow the cap to HashLife', () => {
  const states = [
    ...evolve(initialize({ pattern: 'o!', rule: 'B1357/S1357', maxMemory: 1 }), 1023),
  ];
  expect([states[0], states.at(-1)].map(algorithmOf)).toEqual(['tiles', 'HashLife']);
  expect(population(tick(states.at(-1), 1))).toBe(8n);
});

it('gives up when one generation does not fit', () => {
  const state = initialize({ pattern: soup(1500), maxMemory: 1 });
  expect(failureOf(() => tick(state, 64))).toMatch(/^over-budget: .* 1 MB allowed/);
});

it('frees hundreds of dropped universes without leaving the loop', () => {
  const runOne = () => tick(onHashLife({ pattern: CLASSICS.rPentomino }), 64);
  // The last few pools are always held, and those of earlier tests are larger.
  for (let i = 0; i < 10; i++) runOne();
  const before = liveBytes();
  const kept = Array.from({ length: 50 }, runOne);
  const withFifty = liveBytes();
  for (let i = 0; i < 300; i++) runOne();

  expect(withFifty - before).toBeGreaterThan(kept.length * 4000);
  // Keeping the 300 would take six times as much as the 50. A held memory may grow by some pages.
  expect(liveBytes() - withFifty).toBeLessThan((withFifty - before) / 2);
  expect(kept).toHaveLength(50);
});

it('frees the pools behind a run while it is still going', () => {
  const pieces = evolve(onHashLife({ pattern: soup(700), maxMemory: 4 }), 100_000);
  const before = liveBytes();
  const seen = new WeakSet();
  for (let pools = 0; pools < 7;) {
    const pool = poolOf(pieces.next().value);
    if (!seen.has(pool)) pools++;
    seen.add(pool);
  }
  // Six pools of over 4 MB are behind it, and an optimizing compiler may still hold one or two.
  expect(liveBytes() - before).toBeLessThan(12 * 2 ** 20);
  expect(pieces.next().done).toBe(false);
});
