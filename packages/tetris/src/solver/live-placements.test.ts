import { createRandom } from '@recreo/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { guideline, play, toXY, varied } from '../game.fixture';
import { actions, initialize, rulesOf, step, transition, view } from '../index';
import { ownOptions } from '../own-rules.fixture';
import { randomVariant } from '../variant.fixture';
import { placements } from './placements';

const lockOf = (state) =>
  transition(state, { type: 'hardDrop' }).events.find(({ type }) => type === 'locked');
const describeLock = ({ cells, spin }) => JSON.stringify([cells, spin]);

/** Every lock that a hard drop can make, by trying each move from each state of the piece. */
function everyLock(start) {
  const states = new Map([['start', start]]);
  const locks = new Set();
  for (const state of states.values()) {
    locks.add(describeLock(lockOf(state)));
    for (const action of actions(state)) {
      if (['hold', 'tick', 'hardDrop'].includes(action.type)) continue;
      const next = step(state, action);
      if (next.board !== start.board) continue;
      const counts = rulesOf(start).restarts !== null;
      const key = JSON.stringify(counts ? next.active : { ...next.active, restarts: 0, lowest: 0 });
      if (!states.has(key)) states.set(key, next);
    }
  }
  return [...locks].sort();
}

describe('the placements of the piece in play', () => {
  it.each([...Array(28).keys()])('are the locks that any moves reach, in game %i', (seed) => {
    const { int, pick } = createRandom(seed);
    const { kicks, spins, halfTurns } = randomVariant(seed);
    const variant = { columns: 6, rows: 7, restarts: pick([null, 0, 2]), kicks, spins, halfTurns };
    const row = () =>
      Array.from({ length: 6 }, () => pick('..#'))
        .join('')
        .replace('######', '#####.');
    const board = Array.from({ length: int(6) }, row);
    const queue = 'TISTZJL'[seed % 7];
    const start = play(initialize({ seed, rules: 'guideline', variant, board, queue }), '<');
    const found = placements(view(start));
    expect(found.map(describeLock).sort()).toEqual(everyLock(start));
    for (const placement of found) {
      const before = placement.actions.slice(0, -1).reduce(step, start);
      expect(describeLock(lockOf(before))).toBe(describeLock(placement));
      expect(
        view({ ...start, active: { ...start.active, ...placement.pose } }).active.cells,
      ).toEqual(placement.cells);
    }
  });

  it('are those locks for any pieces and kicks too', () => {
    const property = fc.property(ownOptions, ({ variant, ...options }) => {
      const small = { ...variant, columns: 6, rows: 9, restarts: null };
      const start = initialize({ ...options, variant: small, board: ['#....#', '#..#.#'] });
      expect(placements(view(start)).map(describeLock).sort()).toEqual(everyLock(start));
    });
    fc.assert(property, { numRuns: 40, seed: 1 });
  });

  it('pass over a column of 20', () => {
    const state = guideline({ board: Array(20).fill('...#......'), queue: 'I' });
    const upright = placements(view(state)).filter(({ cells }) => cells[0].row === 16);
    expect(upright.map(({ cells }) => cells[0].column).sort()).toEqual([0, 1, 2, 4, 5, 6, 7, 8, 9]);
  });

  it('tell a mini T-spin from a drop onto the same cells', () => {
    const found = placements(view(guideline({ board: ['.#########'], queue: 'T' })));
    const inWell = found.filter(({ cells }) => toXY(cells).join(' ') === '0,0 0,1 0,2 1,1');
    expect(inWell.map(({ spin }) => spin).sort()).toEqual(['mini', 'none']);
  });

  it('are none once the game is over, and need a view', () => {
    expect(placements(view(play(varied({ rows: 4 }), '!'.repeat(9))))).toEqual([]);
    expect(() => placements({ board: [] })).toThrow(/view of a game/);
  });
});
