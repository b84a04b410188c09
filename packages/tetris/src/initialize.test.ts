import { describe, expect, it } from 'vitest';
import { activeCells, classic, guideline, play } from './game.fixture';
import { initialize, PIECES, status, view } from './index';

/** The first pieces of a game, with the board emptied after each. */
function dealt(state, count) {
  let pieces = '';
  for (let now = state; pieces.length < count; now = { ...play(now, '!'), board: [] }) {
    pieces += now.active.piece;
  }
  return pieces;
}

describe('initialize', () => {
  it('starts a classic game at level 1 on an empty field', () => {
    expect(initialize({ seed: 1 })).toMatchObject({
      rules: 'classic',
      randomizer: 'bag',
      board: [],
      held: null,
      hold: 'off',
      score: 0,
      level: 1,
      lines: 0,
      combo: 0,
      backToBack: false,
      ticks: 0,
    });
  });

  it('rests a given board on the floor, floating cells and all', () => {
    const board = ['..........', 'T.........', '..........', '#IOSZJL...'];
    expect(classic({ board }).board).toEqual(board.slice(1));
    expect(view(classic({ board })).cells.slice(16)).toEqual(board);
  });

  it.each([
    [{ seed: undefined }, 'invalid-options'],
    [{ rules: 'nes' }, 'invalid-options'],
    [{ randomizer: 'history' }, 'invalid-options'],
    [{ level: 0 }, 'invalid-options'],
    [{ level: 1001 }, 'invalid-options'],
    [{ levels: 2 }, 'invalid-options'],
    [{ queue: 'IX' }, 'invalid-options'],
    [{ queue: ['I'] }, 'invalid-options'],
    [{ queue: Array(100_001) }, 'invalid-options'],
    [{ queue: 'I'.repeat(100_001) }, 'too-large'],
    [{ board: {} }, 'invalid-argument'],
    [{ board: '#.........' }, 'invalid-argument'],
    [{ board: ['#........'] }, 'invalid-argument'],
    [{ board: ['#..........'] }, 'invalid-argument'],
    [{ board: ['X.........'] }, 'invalid-argument'],
    [{ board: Array(2) }, 'invalid-argument'],
    [{ board: ['##########'] }, 'invalid-argument'],
    [{ board: Array(21).fill('#.........') }, 'too-large'],
  ])('refuses bad options (%#)', (options, code) => {
    expect(() => classic(options)).toThrow(expect.objectContaining({ name: 'GameError', code }));
  });

  it('names the row at fault, counting from 1', () => {
    expect(() => classic({ board: ['#.........', '##########'] })).toThrow('Row 2 is full');
    expect(() => classic({ board: ['#.........', '#'] })).toThrow('Row 2 must be 10 cells');
    expect(() => classic({ board: [['#.........']] })).toThrow('Row 1 must be 10 cells');
  });

  it('takes options at their limits', () => {
    expect(classic({ level: 1000, queue: 'O'.repeat(100_000) }).level).toBe(1000);
  });
});

describe('the deal', () => {
  it('never changes for a seed', () => {
    expect(dealt(classic({ seed: 42 }), 21)).toMatchInlineSnapshot(`"TOZILSJZTJOILSOJLTIZS"`);
    expect(dealt(classic({ seed: 42, randomizer: 'uniform' }), 21)).toMatchInlineSnapshot(
      `"JIZJSJSZSZJOSIZZJZZLI"`,
    );
  });

  it('is the same under both rule sets, and for a number and its string', () => {
    expect(dealt(guideline({ seed: '7' }), 30)).toBe(dealt(classic({ seed: 7 }), 30));
  });

  it('gives each piece once in every seven', () => {
    const bags = dealt(classic(), 140).match(/.{7}/g);
    for (const bag of bags) expect([...bag].sort()).toEqual(PIECES.toSorted());
    expect(new Set(bags).size).toBeGreaterThan(18);
  });

  it('gives uniform pieces even odds, repeats included', () => {
    const pieces = dealt(classic({ randomizer: 'uniform' }), 1400);
    const repeats = pieces.match(/(.)(?=\1)/g).length;
    // Each count has a mean of 200 and a standard deviation of 13.
    for (const count of [repeats, ...PIECES.map((piece) => pieces.split(piece).length - 1)]) {
      expect(Math.abs(count - 200)).toBeLessThan(45);
    }
  });

  it('keeps the preview full', () => {
    expect(view(classic()).preview.join('')).toBe(dealt(classic(), 2).slice(1));
    expect(view(play(guideline(), '!!')).preview.join('')).toBe(dealt(guideline(), 8).slice(3));
  });

  it('deals a given queue first, and then whole bags', () => {
    expect(dealt(guideline({ queue: 'SSSZZZOO' }), 15)).toBe('SSSZZZOO' + dealt(guideline(), 7));
  });
});

describe('a new piece', () => {
  // prettier-ignore
  const SPAWNS = {
    I: ['...IIII...'],
    O: ['....OO....', '....OO....'],
    T: ['....T.....', '...TTT....'],
    S: ['....SS....', '...SS.....'],
    Z: ['...ZZ.....', '....ZZ....'],
    J: ['...J......', '...JJJ....'],
    L: ['.....L....', '...LLL....'],
  };

  it.each(PIECES)('has its shape and columns: %s', (queue) => {
    expect(play(classic({ queue }), '!').board).toEqual(SPAWNS[queue]);
    expect(play(guideline({ queue }), '!').board).toEqual(SPAWNS[queue]);
  });

  it.each(PIECES)('touches the top row, from below if classic and above if not: %s', (queue) => {
    expect(view(classic({ queue })).active.cells[0].row).toBe(0);
    expect(view(guideline({ queue })).active.cells[3].row).toBe(0);
  });

  const TOWER = Array(20).fill('....#.....');

  it('stays above the field if the top row is taken, under the guideline rules', () => {
    const start = guideline({ board: TOWER, queue: 'O' });
    expect(activeCells(start)).toEqual([
      [4, 20],
      [4, 21],
      [5, 20],
      [5, 21],
    ]);
  });

  it('ends a classic game before it begins if it overlaps the stack', () => {
    expect(status(classic({ board: TOWER.slice(1), queue: 'O' }))).toBe('lost');
    expect(status(classic({ board: TOWER.slice(2), queue: 'O' }))).toBe('playing');
  });
});
