import { describe, expect, it } from 'vitest';
import { classic, eventsOf, play, varied, withCode } from './game.fixture';
import { status, view } from './index';

describe('a finite queue', () => {
  const puzzle = (queue, options) => varied({ finiteQueue: true }, { queue, ...options });

  it('shows only its own pieces, and loses the game when they run out', () => {
    expect(view(puzzle('IOTSZJLI'))).toMatchObject({
      preview: [...'OTSZJ'],
      bag: [],
      remaining: 7,
    });
    expect(view(play(puzzle('IOT'), '!'))).toMatchObject({ preview: ['T'], remaining: 1 });
    expect(eventsOf(play(puzzle('IO'), '!'), '!').at(-1)).toEqual({
      type: 'gameOver',
      status: 'lost',
    });
  });

  it('ends with the held piece', () => {
    const state = play(puzzle('IO'), 'h!');
    expect([state.active.piece, state.held, status(play(state, '!'))]).toEqual(['I', null, 'lost']);
    expect(play(puzzle('O', { held: 'T' }), 'h!').active.piece).toBe('O');
  });

  it('does not let its last piece be held', () => {
    for (const last of [puzzle('I'), play(puzzle('IO'), '!'), play(puzzle('IO'), 'h!')]) {
      expect(play(last, 'h')).toBe(last);
    }
  });

  it('needs a piece', () => {
    expect(() => puzzle('')).toThrow(withCode('invalid-options'));
    expect(() => puzzle('')).toThrow(/queue must be at least one piece/);
  });
});

describe('a goal', () => {
  it('of perfect clears counts them, with bonuses or without', () => {
    const options = { variant: { columns: 4, goal: { perfectClears: 2 } }, queue: 'IOIO' };
    for (const start of [classic(options), varied(options.variant, options)]) {
      const counts = ['!', '!<!!', '!<!!>!'].map((keys) => view(play(start, keys)));
      expect(counts.map(({ perfectClears, status }) => [perfectClears, status])).toEqual([
        [1, 'playing'],
        [1, 'playing'],
        [2, 'won'],
      ]);
    }
  });

  it('of pieces is won by the last of them, even the last of a finite queue', () => {
    const start = varied(
      { finiteQueue: true, goal: { pieces: 2 }, entryDelay: 0 },
      { queue: 'IO' },
    );
    expect(view(play(start, '!'))).toMatchObject({ pieces: 1, status: 'playing' });
    expect(view(play(start, '!!'))).toMatchObject({ pieces: 2, status: 'won' });
  });

  it('of pieces is not won by one that locks above the field', () => {
    const board = Array(4).fill('.###');
    const start = varied({ columns: 4, rows: 4, goal: { pieces: 1 } }, { board, queue: 'O' });
    expect(status(play(start, '!'))).toBe('lost');
  });
});
