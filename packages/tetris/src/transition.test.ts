import { describe, expect, it } from 'vitest';
import { classic, eventsOf, guideline, land, play, posed, wait } from './game.fixture';
import { actions, result, status, step, toText, transition, view } from './index';

const at = (...cells) => cells.map(([row, column]) => ({ row, column }));
const typesOf = (list) => list.map(({ type }) => type);

describe('events', () => {
  it('tell of each move', () => {
    const state = guideline({ queue: 'T' });
    expect([...'<>cavh'].flatMap((key) => eventsOf(state, key))).toEqual([
      { type: 'shifted', columns: -1 },
      { type: 'shifted', columns: 1 },
      { type: 'rotated', kick: 0 },
      { type: 'rotated', kick: 0 },
      { type: 'softDropped' },
      { type: 'held', piece: 'T' },
    ]);
  });

  it('tell of a lock, its lines and a new level, in that order', () => {
    const state = { ...guideline({ board: ['###....###'], queue: 'I' }), lines: 9, combo: 2 };
    expect(eventsOf(state, '!')).toEqual([
      { type: 'hardDropped', rows: 19 },
      {
        type: 'locked',
        piece: 'I',
        cells: at([19, 3], [19, 4], [19, 5], [19, 6]),
        spin: 'none',
        points: 1000,
      },
      {
        type: 'cleared',
        rows: [19],
        board: ['###IIII###'],
        combo: 2,
        backToBack: false,
        perfect: true,
        attack: 10,
      },
      { type: 'levelUp', level: 2 },
    ]);
  });

  it('come from every lock within a long tick, and none from falling', () => {
    const ticks = (count) => transition(classic({ queue: 'OOO' }), { type: 'tick', count }).events;
    expect(ticks(100)).toEqual([]);
    expect(typesOf(ticks((19 + 17) * 48))).toEqual(['locked', 'locked']);
  });
});

describe('hold', () => {
  const start = guideline({ queue: 'TSZL' });

  it('takes the next piece the first time, and swaps after that', () => {
    expect(play(start, 'h')).toMatchObject({ held: 'T', hold: 'used', active: { piece: 'S' } });
    const swapped = play(start, 'h!h');
    expect(swapped).toMatchObject({ held: 'Z', active: { piece: 'T' } });
    expect(view(swapped).preview[0]).toBe('L');
  });

  it('is allowed once for each lock', () => {
    const held = play(start, 'h');
    expect(play(held, 'h')).toBe(held);
    expect(play(held, '!').hold).toBe('ready');
  });

  it('brings a piece back at spawn, as new', () => {
    expect(play(wait(play(start, 'c<<vv'), 20), 'h!h').active).toEqual(start.active);
  });

  it('is refused under the classic rules', () => {
    const state = play(classic(), '!');
    expect(play(state, 'h')).toBe(state);
  });
});

describe('the end of a game', () => {
  const over = [{ type: 'gameOver', status: 'lost' }];

  it('comes when a new piece overlaps the stack', () => {
    const nine = play(classic({ queue: 'O'.repeat(12) }), '!'.repeat(9));
    expect(status(nine)).toBe('playing');
    expect(eventsOf(nine, '!').slice(-1)).toEqual(over);
    const tall = guideline({ board: Array(19).fill('....#.....'), queue: 'OO' });
    expect(eventsOf(tall, '!').slice(-1)).toEqual(over);
  });

  it('comes when a held piece has no room', () => {
    const state = { ...guideline({ queue: 'OI' }), board: Array(21).fill('...#......') };
    expect(eventsOf(state, 'h')).toEqual([{ type: 'held', piece: 'O' }, ...over]);
  });

  it('comes when a piece locks above the field, unless it clears a line there', () => {
    const lockAbove = (top) => {
      const state = { ...guideline({ queue: 'I' }), board: [top, ...Array(20).fill('#.........')] };
      return eventsOf(posed(state, 0, [0, 20]), '!').at(-1).type;
    };
    expect(lockAbove('.........#')).toBe('gameOver');
    expect(lockAbove('....######')).toBe('cleared');
  });

  it('refuses every action', () => {
    const lost = wait(guideline(), 1e6);
    expect(actions(lost)).toEqual([]);
    for (const action of actions(guideline({ queue: 'T' }))) {
      expect(transition(lost, action)).toEqual({ state: lost, events: [] });
      expect(step(lost, action)).toBe(lost);
    }
  });
});

describe('actions', () => {
  it('are those that would be accepted', () => {
    expect(typesOf(actions(guideline({ queue: 'T' })))).toHaveLength(8);
    const cornered = land(play(classic({ queue: 'O' }), '<<<<'));
    expect(typesOf(actions(cornered))).toEqual(['right', 'hardDrop', 'tick']);
  });

  it.each([null, { type: 'jump' }, { type: 'tick', count: -1 }, { type: 'tick', count: 0.5 }])(
    'throw if they are malformed, even after the end: %j',
    (action) => {
      for (const state of [classic(), wait(classic(), 1e6)]) {
        expect(() => step(state, action)).toThrow(
          expect.objectContaining({ code: 'invalid-action' }),
        );
      }
    },
  );

  it('change nothing if they are a tick of count 0', () => {
    const state = classic();
    expect(wait(state, 0)).toBe(state);
  });
});

describe('what a player sees', () => {
  it('has the field, the piece, its ghost and the preview', () => {
    const seen = view(guideline({ board: ['...#......'], queue: 'TIOSZJL' }));
    expect(seen.cells).toEqual([...Array(19).fill('..........'), '...#......']);
    expect(seen.active.cells).toEqual(at([-1, 4], [0, 3], [0, 4], [0, 5]));
    expect(seen.ghost).toEqual(at([17, 4], [18, 3], [18, 4], [18, 5]));
    expect(seen.preview).toEqual([...'IOSZJ']);
    expect(view(classic({ queue: 'TIO' })).preview).toEqual(['I']);
  });

  it('has what is left in the bag, but not its order or the generator', () => {
    const state = classic();
    const { active, preview, bag } = view(state);
    expect(bag).toEqual(
      [...'IOTSZJL'].filter((piece) => piece !== active.piece && piece !== preview[0]),
    );
    expect(
      view({ ...state, bag: [...state.bag].reverse().join(''), random: [1, 2, 3, 4] }),
    ).toEqual(view(state));
    expect(view(classic({ randomizer: 'uniform' })).bag).toEqual([]);
  });

  it('has no piece and no ghost after the end', () => {
    expect(view(wait(classic(), 1e6))).toMatchObject({ active: null, ghost: [], status: 'lost' });
  });

  it('is ranked by score, with the time played', () => {
    expect(result(wait(play(guideline(), 'vv'), 5))).toEqual({ score: 2, ticks: 5 });
  });

  it('can be plain text', () => {
    const lines = toText(play(guideline({ queue: 'JLTIOSZI' }), '!h')).split('\n');
    expect(lines.slice(0, 3)).toEqual(['....@.....', '...@@@....', '..........']);
    expect(lines.slice(19)).toEqual([
      '...J......',
      '...JJJ....',
      'Score 38  Level 1  Lines 0',
      'Next IOSZI  Hold L',
    ]);
    expect(toText(guideline({ queue: 'IOOOOO' }))).toMatch(/\nNext OOOOO {2}Hold -$/);
    expect(toText(classic({ queue: 'OT' }))).toMatch(/\nNext T$/);
    expect(toText(wait(classic(), 1e6))).toMatch(/^([.A-Z]{10}\n){20}Score.*\nGame over$/);
  });
});
