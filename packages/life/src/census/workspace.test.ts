import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASSICS, initialize, step } from '../extended';
import { Bitmap, cellsOf } from '../identify/bitmap';
import { tracePlainly } from './clusters';
import { runState, runTiles, tilesOf } from './runner';
import { soup } from './soup';

/** It flies south-east, and `BACKWARDS` north-west. */
const GLIDER = 'bo$2bo$3o!';
const BACKWARDS = '3o$o$bo!';

const RULES = ['B3/S23', 'B36/S23', 'B3/S2-i34q', 'B2-a/S12'];

/** The workspace and the plain runner, with each `[pattern, x, y]` in its place. */
function runners(rule, ...parts) {
  const state = parts.reduce(
    (state, [pattern, x, y]) => step(state, { type: 'place', pattern, x, y }),
    initialize({ rule }),
  );
  return [runTiles(state.universe.rule, tilesOf(state.universe.toTree())), runState(state)];
}

const listed = (segments) =>
  cellsOf(segments)
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');

function cellsIn(runner) {
  const set = new Bitmap();
  Bitmap.addTiles(runner.tiles(), [set]);
  return listed(set.takeClusters().flat());
}

/** The population after each stride, and the cells at the end. */
function follow(runner, strides) {
  const populations = strides.map((stride) => (runner.advance(stride), runner.population()));
  return { populations, cells: cellsIn(runner) };
}

const dozens = (count) => new Array(count).fill(12);

describe('gliders that fly off', () => {
  it('need no tiles on their way', () => {
    const [fast, plain] = runners('B3/S23', [GLIDER, 0, 0]);
    expect(follow(fast, dozens(400))).toEqual(follow(plain, dozens(400)));
    expect(fast.count).toBeLessThan(10);
  });

  it.each([
    ['a block', ['2o$2o!', 200, 201]],
    ['another glider', [BACKWARDS, 300, 301]],
    ['a faster spaceship', ['bo2bo$o$o3bo$4o!', 450, 150]],
    ['a pattern that explodes meanwhile', [CLASSICS.rPentomino, 150, 130]],
    ['a line, which spreads at the speed of light', ['o$'.repeat(200) + 'o!', 90, -100]],
    ['more gliders than can be away', ...dozens(40).map((_, i) => [BACKWARDS, 90 + 70 * i, 91])],
  ])('are back in time to meet %s', (_, ...others) => {
    const [fast, plain] = runners('B3/S23', [GLIDER, 0, 0], ...others);
    expect(follow(fast, dozens(120))).toEqual(follow(plain, dozens(120)));
  });

  it.each(RULES)('change nothing in the soups of %s, whatever the strides', (rule) => {
    const stride = fc.oneof({ weight: 20, arbitrary: fc.constant(12) }, fc.nat(50));
    const check = (seed, strides) => {
      const [fast, plain] = runners(rule, [soup(seed), 0, 0], [GLIDER, -90, -90]);
      expect(follow(fast, strides)).toEqual(follow(plain, strides));
    };
    const strides = fc.array(stride, { minLength: 60, maxLength: 100 });
    fc.assert(fc.property(fc.nat(), strides, check), { numRuns: 15 });
  });
});

describe('trace', () => {
  const describeCluster = (traces) =>
    ['ever', 'before', 'after']
      .map((key) => listed(traces.map((trace) => ({ ...trace, bits: trace[key] }))))
      .join(' / ');

  it.each(RULES)('finds the clusters of %s as the plain version does', (rule) => {
    const check = (seed, count, span) => {
      const [fast, plain] = runners(rule, [soup(seed), -8, -8]);
      for (const runner of [fast, plain]) follow(runner, dozens(count));
      expect(fast.trace(span).map(describeCluster).sort()).toEqual(
        tracePlainly(plain, span, () => new Bitmap())
          .map(describeCluster)
          .sort(),
      );
    };
    const span = fc.integer({ min: 1, max: 40 });
    fc.assert(fc.property(fc.nat(), fc.nat(60), span, check), { numRuns: 15 });
  });

  it.each([
    ['has too many tiles', dozens(300).map((_, i) => ['3o!', 40 * i, 0])],
    ['spreads over too many', dozens(40).map((_, i) => [GLIDER, 100 * i, 0])],
    ['has too many traces', dozens(60).map((_, i) => ['2o$2o3$'.repeat(30) + '!', 5 * i, 0])],
  ])('declines a pattern that %s, and leaves it as it was', (_, parts) => {
    const [fast, plain] = runners('B3/S23', ...parts);
    expect(fast.trace(600)).toBeUndefined();
    expect(follow(fast, [0, 5])).toEqual(follow(plain, [0, 5]));
  });
});
