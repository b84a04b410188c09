import { createRandom } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import { describe, expect, it } from 'vitest';
import {
  activeCells,
  classic,
  eventOf,
  eventsOf,
  guideline,
  land,
  lockPoints,
  play,
  posed,
  varied,
  wait,
  withCode,
} from './game.fixture';
import * as tetris from './index';
import { randomVariant } from './variant.fixture';

const { actions, cost, engine, fits, PRESETS, rulesOf, status, transition, view } = tetris;

describe('a variant', () => {
  it.each([...Array(16).keys()])('keeps the engine contract, drawn from seed %i', (seed) => {
    const rules = seed % 2 ? 'classic' : 'guideline';
    const options = () => ({ seed, rules, variant: randomVariant(seed) });
    checkEngine(engine, { options, seed, games: 1, moves: 60, isolation: seed < 3 });
  });

  it('lists exactly the moves that it accepts', () => {
    const types = [
      'left',
      'right',
      'softDrop',
      'hardDrop',
      'rotateCw',
      'rotateCcw',
      'hold',
      'tick',
      'rotate180',
    ];
    for (let seed = 0; seed < 20; seed++) {
      const { pick } = createRandom(seed);
      let state = varied({ ...randomVariant(seed), halfTurns: true, rows: 6 });
      for (let move = 0; move < 40 && status(state) === 'playing'; move++) {
        const accepted = types
          .map((type) => ({ type }))
          .filter((action) => tetris.step(state, action) !== state);
        expect(actions(state)).toEqual(accepted);
        state = tetris.step(state, pick(accepted));
      }
    }
  });

  it('is absent from a game that has none', () => {
    const state = play(guideline(), '<!');
    expect(['variant' in state, 'variant' in view(state)]).toEqual([false, false]);
    expect(rulesOf(state)).toBe(PRESETS.guideline);
  });

  it('can be a whole preset', () => {
    const keys = 'h<<c!>>>!avvh!';
    const { rules, variant, ...game } = wait(
      play(classic({ variant: PRESETS.guideline }), keys),
      99,
    );
    expect([rules, variant]).toEqual(['classic', PRESETS.guideline]);
    expect(wait(play(guideline(), keys), 99)).toMatchObject(game);
  });

  it('still rules a state that came through JSON, and is safe from its view', () => {
    const state = JSON.parse(JSON.stringify(varied({ columns: 4 }, { queue: 'I' })));
    expect(Reflect.set(view(state).variant, 'columns', 9)).toBe(false);
    expect(play(state, '!').lines).toBe(1);
  });

  it('is frozen in the ready ones, as the other constants are', () => {
    const { VARIANTS, PIECES } = tetris;
    const constants = [VARIANTS.sprint.goal, PRESETS.classic.gravity, PIECES, engine];
    expect(constants.every(Object.isFrozen)).toBe(true);
    for (const variant of Object.values(VARIANTS)) expect(varied(variant).variant).toEqual(variant);
  });

  it.each([
    [null, /variant must be an object/],
    [{ colums: 4 }, /colums/],
    [{ columns: 3 }, /variant.columns .* 4 to 40/],
    [{ rows: 1e9 }, /variant.rows .* 4 to 60/],
    [{ preview: 8 }, /variant.preview/],
    [{ kicks: 'ars' }, /variant.kicks/],
    [{ kicks: { X: {} } }, /variant.kicks has no field "X"/],
    [{ kicks: { I: { half: Array(4).fill([[0, 1]]) } } }, /half\[0\]\[0\]\[1\] must be one of 0/],
    [{ gravity: [0] }, /variant.gravity\[0\]/],
    [{ lockDelay: Infinity }, /variant.lockDelay/],
    [{ goal: { score: 1 } }, /variant.goal has no field "score"/],
    [{ attack: { full: [2, 4, 6] } }, /variant.attack.full must be a list of 4/],
  ])('%j is refused by name', (variant, message) => {
    expect(() => varied(variant)).toThrow(withCode('invalid-options'));
    expect(() => varied(variant)).toThrow(message);
  });
});

describe('the field', () => {
  it.each([
    [4, 'I', 0],
    [4, 'T', 0],
    [7, 'T', 2],
    [7, 'O', 2],
    [30, 'I', 13],
  ])('of %i columns spawns the %s in column %i', (columns, queue, column) => {
    expect(varied({ columns }, { queue }).active.column).toBe(column);
  });

  it('has its own walls, floor and board', () => {
    const state = varied({ columns: 5, rows: 4 }, { queue: 'OO', board: ['#....'] });
    expect(view(play(state, '>>>>!')).cells).toEqual(['.....', '.....', '...OO', '#..OO']);
    expect(() => varied({ columns: 5 }, { board: ['#.........'] })).toThrow(/5 cells/);
    expect(() => varied({ rows: 4 }, { board: Array(5).fill('#.........') })).toThrow(/4 at most/);
  });

  it('says whether a pose fits', () => {
    const state = varied({ columns: 4, rows: 4 }, { board: ['#...'] });
    const at = (row, column) => fits(view(state), { piece: 'O', rotation: 0, row, column });
    expect([at(2, 1), at(1, 0), at(-9, 2)]).toEqual([true, true, true]);
    expect([at(2, 0), at(3, 1), at(0, 3), at(0, -1)]).toEqual([false, false, false, false]);
    expect(() => at(0.5, 0)).toThrow(withCode('invalid-argument'));
    expect(() => fits(state, 'O')).toThrow(withCode('invalid-argument'));
  });
});

describe('the preview and the hold', () => {
  it('show more or fewer of the same pieces', () => {
    const seven = view(varied({ preview: 7 })).preview;
    const blind = varied({ preview: 0 });
    expect([seven.length, view(blind).preview]).toEqual([7, []]);
    expect(play(blind, '!!').active.piece).toBe(seven[1]);
    expect(tetris.toText(blind)).toMatch(/Next - {2}Hold -$/);
  });

  it('can start with a held piece, where there is a hold', () => {
    const state = play(guideline({ queue: 'TO', held: 'I' }), 'h');
    expect([state.active.piece, state.held, state.queue[0]]).toEqual(['I', 'T', 'O']);
    expect(classic({ held: 'I', variant: { hold: true } }).held).toBe('I');
    expect(() => classic({ held: 'I' })).toThrow(/held must be one of null/);
    expect(() => guideline({ held: 'X' })).toThrow(withCode('invalid-options'));
  });
});

describe('turns', () => {
  const modern = (options) => varied(tetris.VARIANTS.modern, options);

  it('by half are misuse, and not listed, unless the variant has them', () => {
    expect(() => play(guideline(), 'f')).toThrow(withCode('invalid-action'));
    expect(actions(guideline())).not.toContainEqual({ type: 'rotate180' });
    expect(actions(modern({ queue: 'T' }))).toContainEqual({ type: 'rotate180' });
  });

  it('by half kick off the floor under SRS+, and not under SRS', () => {
    const flipped = play(land(modern({ queue: 'T' })), 'f!');
    expect(flipped.board).toEqual(['...TTT....', '....T.....']);
    expect(eventsOf(land(modern({ queue: 'T' })), 'f')).toEqual([{ type: 'rotated', kick: 1 }]);
    const resting = land(varied({ halfTurns: true }, { queue: 'T' }));
    expect(play(resting, 'f')).toBe(resting);
  });

  it('of the I try the right first under SRS+, and the left under SRS', () => {
    const board = ['.....#....', '.....#....'];
    const column = (kicks) => {
      const start = posed(varied({ kicks }, { queue: 'I', board }), 0, [3, 2]);
      return activeCells(play(start, 'c'))[0][0];
    };
    expect([column('srs+'), column('srs')]).toEqual([6, 3]);
  });

  it("follow a user's table, and happen in place where it is silent", () => {
    // prettier-ignore
    const kicks = { JLSTZ: { clockwise: Array(4).fill([[0, 0], [3, 2]]) } };
    const resting = land(varied({ kicks }, { queue: 'T' }));
    expect(play(resting, 'c').active).toMatchObject({ row: 16, column: 6, kick: 1 });
    expect(play(resting, 'a')).toBe(resting);
    expect(play(land(varied({ kicks: 'none' }, { queue: 'I' })), 'c').active.rotation).toBe(0);
  });

  it('cannot climb a wall for ever', () => {
    // prettier-ignore
    const kicks = { JLSTZ: { half: Array(4).fill([[0, 0], [1, 4], [-1, 4]]) } };
    const start = play(varied({ kicks, halfTurns: true, restarts: null }, { queue: 'T' }), 'c<<<<');
    expect(play(start, 'ff<'.repeat(30)).active.row).toBe(-37);
  });
});

describe('spins', () => {
  const slot = (variant) => {
    const start = varied(variant, { queue: 'S', board: ['####..####', '###..#####'] });
    return play(posed(start, 1, [3, 2]), 'c');
  };

  it('of other pieces are minis under "all" if the piece cannot move', () => {
    expect(eventOf(slot({ spins: 'all' }), 'locked').spin).toBe('mini');
    expect(eventOf(slot({ spins: 't' }), 'locked').spin).toBe('none');
    expect([lockPoints(slot({ spins: 'all' })), lockPoints(slot({}))]).toEqual([1600, 1500]);
    const free = play(land(varied({ spins: 'all' }, { queue: 'S' })), 'c');
    expect(eventOf(land(free), 'locked').spin).toBe('none');
  });

  it('are not seen under "none"', () => {
    const board = ['####......', '###...####', '####.#####'];
    const spin = (spins) => play(posed(varied({ spins }, { queue: 'T', board }), 1, [4, 0]), 'c');
    expect([lockPoints(spin('t')), lockPoints(spin('none'))]).toEqual([1200, 300]);
  });

  it('are not made full by the fifth kick of a half turn', () => {
    // prettier-ignore
    const kicks = { JLSTZ: { half: Array(4).fill([[0, 0], [0, -4], [0, -4], [0, -4], [-1, -1]]) } };
    const board = ['..#.......', '.........#', '.#########'];
    const start = posed(varied({ kicks, halfTurns: true }, { queue: 'T', board }), 3, [0, 2]);
    expect(eventsOf(start, 'f')).toEqual([{ type: 'rotated', kick: 4 }]);
    expect(eventOf(play(start, 'f'), 'locked').spin).toBe('mini');
  });
});

describe('time and score', () => {
  it('stand still without gravity or a lock delay, however long the wait', () => {
    const start = varied({ gravity: null, lockDelay: null });
    const later = wait(start, Number.MAX_SAFE_INTEGER);
    expect([later.active, wait(later, 1)]).toEqual([start.active, later]);
    const resting = wait(varied({ gravity: [0.7], lockDelay: null }), 2 ** 52);
    expect([resting.board, resting.active.fall]).toEqual([
      [],
      Number((2n ** 52n * 10n ** 6n) % 700_000n),
    ]);
  });

  it("follow the variant's tables", () => {
    expect(wait(varied({ gravity: [2.5] }), 10).active.row - guideline().active.row).toBe(4);
    const bonuses = { backToBack: 1.5, perfectClear: [0, 0, 0, 0, 0] };
    const variant = { lines: [0, 0, 0, 0, 5], hardDrop: 0, bonuses, columns: 4 };
    const state = varied(variant, { queue: 'II', board: Array(9).fill('##.#') });
    // 5, then 7.5 rounded down and the guideline's combo of 50.
    expect([play(state, 'c!').score, play(state, 'c!c!').score]).toEqual([5, 62]);
  });
});

describe('a goal', () => {
  it('of lines is won by the lock that reaches it', () => {
    const state = varied({ goal: { lines: 2 }, columns: 4 }, { queue: 'II' });
    expect(status(play(state, '!'))).toBe('playing');
    expect(eventsOf(play(state, '!'), '!').at(-1)).toEqual({ type: 'gameOver', status: 'won' });
    expect(view(play(state, '!!'))).toMatchObject({ status: 'won', active: null });
  });

  it('of ticks ends the game on time, unless it was lost before', () => {
    const { state, events } = transition(varied({ goal: { ticks: 90 } }), {
      type: 'tick',
      count: 500,
    });
    expect([state.ticks, events]).toEqual([90, [{ type: 'gameOver', status: 'ended' }]]);
    expect(status(wait(varied({ goal: { ticks: 1e6 } }), 1e6))).toBe('lost');
  });
});

describe('cost', () => {
  const ticks = { type: 'tick', count: 216_000 };

  it('is one unit a tick on a preset, so that a day of play fits the default budget', () => {
    expect([classic(), guideline()].map((state) => cost(state, ticks))).toEqual([216_000, 216_000]);
    expect(cost(guideline(), { type: 'left' })).toBe(1);
  });

  it('grows where a lock is dearer or can come every few ticks', () => {
    const drop = (variant) => cost(varied(variant), { type: 'hardDrop' });
    expect(drop({ columns: 40, rows: 60 })).toBeGreaterThan(drop({}));
    for (const variant of [{ lockDelay: 1 }, { restarts: 0 }, { gravityLocks: true }]) {
      expect(cost(varied(variant), ticks)).toBeGreaterThan(216_000);
    }
  });
});
