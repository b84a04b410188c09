import { describe, expect, it } from 'vitest';
import { play, varied, wait } from './game.fixture';
import { actions, status, step, toText, transition, view } from './index';
import * as versus from './versus';

const DELAYS = { entryDelay: 10, clearDelay: 20, columns: 4 };
const locked = (variant, queue = 'OT') => play(varied({ ...DELAYS, ...variant }, { queue }), '!');

describe('a delay', () => {
  it.each([
    ['a lock', 'OT', {}, 10],
    ['a clear', 'IT', {}, 30],
    ['a clear alone', 'IT', { entryDelay: 0 }, 20],
  ])('keeps the next piece back after %s', (_, queue, variant, ticks) => {
    const last = wait(locked(variant, queue), ticks - 1);
    expect(view(last)).toMatchObject({ active: null, delay: 1, status: 'playing' });
    expect(view(last).preview[0]).toBe('T');
    const { state, events } = transition(last, { type: 'tick' });
    expect([state.active.fall, state.delay, state.ticks]).toEqual([0, 0, ticks]);
    expect(events).toEqual([{ type: 'spawned', piece: 'T' }]);
  });

  it('comes neither before the first piece nor after a hold', () => {
    expect(play(varied(DELAYS, { queue: 'OT' }), 'h').active.piece).toBe('T');
    expect(locked({ entryDelay: 0 }).active.piece).toBe('T');
  });

  it('refuses every move, and lists only a tick', () => {
    const state = locked();
    expect(play(state, '<>v!cah')).toBe(state);
    expect(actions(state)).toEqual([{ type: 'tick' }]);
    expect(toText(state)).toMatch(/Next T/);
  });

  it('lets garbage rise, which may end the game or block the piece', () => {
    const lifted = (rows) => step(locked({ garbage: true }), { type: 'garbage', rows, hole: 0 });
    expect([lifted(1).board, lifted(1).delay]).toEqual([['.OO.', '.OO.', '.###'], 10]);
    expect([lifted(20), wait(lifted(20), 10), lifted(40)].map(status)).toEqual([
      'playing',
      'lost',
      'lost',
    ]);
  });

  it('is cut short by a goal of time', () => {
    expect(view(wait(locked({ goal: { ticks: 4 } }), 99))).toMatchObject({
      status: 'ended',
      ticks: 4,
      delay: 0,
    });
  });

  it('holds up one side of a match, under which waiting garbage still rises', () => {
    const drop = (player) => ({ type: 'hardDrop', player });
    const variant = { ...DELAYS, finiteQueue: true };
    const start = versus.initialize({ seed: 1, variant, queue: 'IOT' });
    const moves = [drop(0), { type: 'rotateCw', player: 1 }, drop(1), { type: 'tick', count: 10 }];
    const { players, status } = versus.view(moves.reduce(versus.step, start));
    // A perfect clear sends 10 rows, of which 8 rise at once under the upright I.
    expect([status, players[0].delay]).toEqual(['playing', 20]);
    expect([players[1].active.piece, players[1].board.length]).toEqual(['O', 12]);
  });
});
