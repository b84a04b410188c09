import { describe, expect, it } from 'vitest';
import { classic, dropOf, guideline, land, play, posed, ticksToLock, wait } from './game.fixture';
import { status } from './index';
import { rowTime, TICK } from './gravity';
import { PRESETS } from './rules';

const fallen = (state, ticks) => wait(state, ticks).active.row - state.active.row;

describe('classic gravity', () => {
  it('takes 800 ms a row at level 1', () => {
    expect([47, 48, 95, 96].map((ticks) => fallen(classic(), ticks))).toEqual([0, 1, 1, 2]);
  });

  it('is strictly faster at each level down to a floor, and never stops', () => {
    const times = [...Array(20).keys()].map((i) => rowTime(PRESETS.classic, i + 1));
    expect(times.every((time, i) => i === 0 || time < times[i - 1])).toBe(true);
    expect([20, 21, 1000].map((level) => fallen(classic({ level }), 20))).toEqual([10, 10, 10]);
  });

  it('carries fractions of a row over', () => {
    // Seven and a half ticks a row.
    expect([7, 8, 14, 15].map((ticks) => fallen(classic({ level: 12 }), ticks))).toEqual([
      0, 1, 1, 2,
    ]);
  });

  it('locks a piece when it finds it resting, however much the piece has moved', () => {
    expect(ticksToLock(classic({ queue: 'O' }))).toBe(19 * 48);
    expect(ticksToLock(play(wait(land(classic()), 40), '<>'.repeat(20)))).toBe(8);
  });

  it('lets a piece that has moved about land again without locking', () => {
    const start = land(classic({ board: ['....#.....'], queue: 'O' }));
    expect(play(start, '<>'.repeat(20) + '>v').board).toBe(start.board);
  });
});

describe('guideline gravity', () => {
  it('follows the formula, capped at 20 rows a tick', () => {
    for (let level = 1; level <= 25; level++) {
      const ticks = Math.max(1 / 20, 60 * (0.8 - 0.007 * (level - 1)) ** (level - 1));
      expect(rowTime(PRESETS.guideline, level) / TICK).toBeCloseTo(ticks, 5);
    }
  });

  it('takes a second a row at level 1, and several rows a tick at level 16', () => {
    expect([59, 60].map((ticks) => fallen(guideline(), ticks))).toEqual([0, 1]);
    expect([1, 2, 3].map((ticks) => fallen(guideline({ level: 16 }), ticks))).toEqual([3, 7, 11]);
  });

  it('stops a piece on the stack at top speed', () => {
    const start = guideline({ level: 20, board: ['....#.....', '..........'], queue: 'O' });
    expect(fallen(start, 1)).toBe(17);
  });
});

describe.each([classic, guideline])('time under the $name rules', (start) => {
  it('is not restarted by a turn or a shift', () => {
    const moved = play(wait(start({ queue: 'T' }), 40), 'cc<');
    expect(fallen(moved, 20)).toBe(1);
  });

  it('starts afresh for each piece', () => {
    expect(fallen(play(wait(start(), 40), '!'), 40)).toBe(0);
  });

  it('stops being counted when the game ends, even in the largest tick', () => {
    const over = wait(start(), Number.MAX_SAFE_INTEGER);
    expect(status(over)).toBe('lost');
    expect(status(wait(start(), over.ticks - 1))).toBe('playing');
    expect(wait(start(), over.ticks)).toEqual(over);
  });
});

describe('the lock delay', () => {
  const resting = land(guideline({ queue: 'O' }));
  const spend = (state) => play(state, '<>'.repeat(7) + '<');

  it('is 500 ms from landing, by a drop or by gravity', () => {
    expect(ticksToLock(resting)).toBe(30);
    expect(ticksToLock(guideline({ level: 20 }))).toBe(1 + 30);
    expect(ticksToLock(guideline())).toBe(19 * 60 + 30);
  });

  it('is restarted by a shift or a turn, but not by a refused move', () => {
    expect(ticksToLock(play(wait(resting, 29), '<'))).toBe(30);
    expect(ticksToLock(play(wait(resting, 29), 'cv'))).toBe(1);
    const upright = land(play(guideline({ queue: 'T' }), 'c'));
    expect(ticksToLock(play(wait(upright, 29), 'c'))).toBe(30);
  });

  it('gives the 15th restart its full time, and the 16th none', () => {
    const fourteen = play(resting, '<>'.repeat(7));
    const fifteen = play(wait(fourteen, 20), '<');
    expect(ticksToLock(fifteen)).toBe(30);
    expect(ticksToLock(play(wait(fifteen, 20), '>'))).toBe(10);
  });

  it('spends nothing on moves in the air', () => {
    expect(play(guideline({ queue: 'T' }), '<>ca'.repeat(10)).active.restarts).toBe(0);
  });

  it('starts afresh, time and count, on a new lowest row', () => {
    const onStep = land(guideline({ board: ['####......'], queue: 'O' }));
    const spent = wait(spend(posed(onStep, 0, [3, 1])), 20);
    expect(play(spent, '>>v').active).toMatchObject({ lowest: 19, rested: 0, restarts: 0 });
  });

  it('spends nothing on falling back to a row that was reached before', () => {
    const upright = land(play(guideline({ queue: 'T' }), 'c'));
    expect(play(upright, 'av').active).toMatchObject({ lowest: 19, restarts: 1 });
  });

  describe('once spent', () => {
    // Lying flat again, the T is a row above the lowest that it has reached.
    const upright = wait(spend(land(play(guideline({ queue: 'T' }), 'c'))), 20);
    const hovering = play(upright, 'a');

    it('stands still in the air', () => {
      expect(dropOf(hovering)).toBe(1);
      expect(wait(hovering, 39).active).toMatchObject({ piece: 'T', rested: 20 });
      expect(play(hovering, '<').board).toEqual([]);
    });

    it('locks a piece as it lands again, by gravity, a drop or a turn', () => {
      expect(ticksToLock(hovering)).toBe(40);
      expect(play(hovering, 'v').board).toHaveLength(2);
      expect(play(hovering, 'c').board).toHaveLength(3);
    });

    it('refuses a kick upwards', () => {
      const flat = spend(land(guideline({ queue: 'T' })));
      expect(play(flat, 'c')).toBe(flat);
    });
  });

  describe('on a kick upwards from the air', () => {
    // The I lies a row above the blocks, which stop every kick but the fifth.
    const inAir = (restarts) => {
      const state = posed(guideline({ board: ['...#.##...'], queue: 'I' }), 0, [3, 2]);
      return { ...state, active: { ...state.active, restarts, lowest: 19, rested: 9 } };
    };

    it('is restarted, at the cost of a restart', () => {
      expect(dropOf(inAir(3))).toBe(1);
      expect(play(inAir(3), 'c').active).toMatchObject({ rotation: 1, restarts: 4, rested: 0 });
    });

    it('refuses the turn if there is none left', () => {
      expect(play(inAir(15), 'c')).toEqual(inAir(15));
    });
  });

  it('lets no piece hover for ever, whatever is pressed', () => {
    for (const keys of ['cv', 'av', 'cavv', 'ccvvv']) {
      const start = land(guideline({ queue: 'I' }));
      let state = start;
      for (let i = 0; i < 600 && state.board === start.board; i++)
        state = wait(play(state, keys), 1);
      expect(state.board).not.toBe(start.board);
      expect(state.score - start.score).toBeLessThan(40);
    }
  });
});
