// Positions that other programs have got wrong, under the guideline rules.
import { describe, expect, it } from 'vitest';
import {
  activeCells,
  eventsOf,
  guideline,
  land,
  lockPoints,
  play,
  posed,
  ticksToLock,
  wait,
} from './game.fixture';
import { status } from './index';

const WELL = '#########.';

describe('cases that other programs got wrong', () => {
  it('stands an I in a covered well by the fourth kick', () => {
    const board = ['####......', '#.........', '###.######', '###.######', '###.######'];
    const flat = posed(guideline({ board, queue: 'I' }), 0, [3, 3]);
    expect(eventsOf(flat, 'c')).toEqual([{ type: 'rotated', kick: 3 }]);
    expect(activeCells(play(flat, 'c'))).toEqual([
      [3, 0],
      [3, 1],
      [3, 2],
      [3, 3],
    ]);
    expect(play(flat, 'c!').lines).toBe(3);
  });

  it('scores a full T-spin single when the lock delay locks it', () => {
    const board = ['####......', '###...####', '####.####.', '####.#####'];
    const upright = posed(guideline({ board, queue: 'T' }), 1, [4, 1]);
    expect(activeCells(upright)).toEqual([
      [4, 1],
      [4, 2],
      [4, 3],
      [5, 2],
    ]);
    expect(wait(play(upright, 'c'), 30)).toMatchObject({ lines: 1, score: 800 });
  });

  it('keeps a T-spin double through a hard drop of no rows', () => {
    const board = ['####......', '###...####', '####.#####'];
    const upright = posed(guideline({ board, queue: 'T' }), 1, [4, 0]);
    expect(play(upright, 'c!')).toMatchObject({ lines: 2, score: 1200 });
  });

  it('does not carry a spin over to the next piece', () => {
    const board = ['####......', '###...####', '####.#####', WELL, WELL, WELL];
    const spun = play(posed(guideline({ board, queue: 'TI' }), 1, [4, 3]), 'c!');
    expect(spun.score).toBe(1200);
    expect(lockPoints(play(spun, 'c>>>>'))).toBe(550);
  });

  it('lets an O that slides off a ledge on its 15th reset fall, and gives it 500 ms again', () => {
    const onLedge = land(guideline({ board: Array(3).fill('#####.....'), queue: 'O' }));
    const off = play(onLedge, '<>'.repeat(7) + '>');
    expect(off.active.restarts).toBe(15);
    const landed = wait(off, 3 * 60);
    expect(activeCells(landed)).toEqual([
      [5, 0],
      [5, 1],
      [6, 0],
      [6, 1],
    ]);
    expect(ticksToLock(landed)).toBe(30);
  });

  it('keeps a back-to-back chain through a new level and a lock that clears nothing', () => {
    const start = { ...guideline({ board: Array(9).fill(WELL), queue: 'IOI' }), lines: 6 };
    const between = play(start, 'c>>>>! <<<<!');
    expect(between).toMatchObject({ level: 2, lines: 10 });
    expect(lockPoints(play(between, 'c>>>>'))).toBe(800 * 1.5 * 2);
  });

  it('plays on when an upright I locks with one cell inside the field', () => {
    const start = guideline({ board: Array(19).fill('#.........'), queue: 'I' });
    const locked = play(posed(start, 1, [0, 19]), '!');
    expect(status(locked)).toBe('playing');
    expect(locked.board.slice(0, 5)).toEqual([...Array(4).fill('I.........'), '#.........']);
  });

  it('ends the game when that I locks wholly above the field', () => {
    const start = guideline({ board: Array(20).fill('#.........'), queue: 'I' });
    expect(status(play(posed(start, 1, [0, 20]), '!'))).toBe('lost');
  });

  it.each([1, 3])('does not turn an I in rotation %i at the bottom of a deep well', (rotation) => {
    const upright = posed(guideline({ board: Array(8).fill(WELL), queue: 'I' }), rotation, [9, 0]);
    expect(play(upright, 'c')).toBe(upright);
    expect(play(upright, 'a')).toBe(upright);
  });
});
