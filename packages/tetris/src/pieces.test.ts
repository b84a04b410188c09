import { describe, expect, it } from 'vitest';
import { activeCells, classic, eventOf, land, play, posed, varied, withCode } from './game.fixture';
import { actions, cost, fits, pieceCells, PRESETS, status, step, VARIANTS, view } from './index';

const X = ['.#.', '###', '.#.'];
const bar = (size) =>
  Array.from({ length: size }, (_, row) => (row === 2 ? '#' : '.').repeat(size));
const always = (...shifts) => Array(4).fill([[0, 0], ...shifts]);

/** The first `count` pieces, each dropped on a fresh board. */
function dealt(state, count) {
  let letters = '';
  for (; letters.length < count; state = play({ ...state, board: [] }, '!')) {
    letters += state.active.piece;
  }
  return letters;
}

describe("a variant's pieces", () => {
  it('turn about the middle of their square', () => {
    const state = varied({ pieces: { V: ['#..', '#..', '###'] }, columns: 5 });
    expect(['', 'c', 'cc', 'a'].map((keys) => play(state, `${keys}!`).board)).toEqual([
      ['.V...', '.V...', '.VVV.'],
      ['.VVV.', '.V...', '.V...'],
      ['.VVV.', '...V.', '...V.'],
      ['...V.', '...V.', '.VVV.'],
    ]);
  });

  it('go round a list of their turns, as the S of the NES does', () => {
    // prettier-ignore
    const S = [['...', '.##', '##.'], ['.#.', '.##', '..#']];
    const state = varied({ pieces: { S }, columns: 5 });
    expect(play(state, 'c!').board).toEqual(['..S..', '..SS.', '...S.']);
    expect(activeCells(play(state, 'a'))).toEqual(activeCells(play(state, 'c')));
    expect(activeCells(play(state, 'cc'))).toEqual(activeCells(state));
  });

  it('spawn with their cells in the middle, wherever those lie in the box', () => {
    const pieces = { D: ['......', '......', '......', '......', '......', '....##'] };
    const state = varied({ pieces, columns: 4 });
    expect(activeCells(state).join(' ')).toBe('1,19 2,19');
    expect(play(state, '<<!').board).toEqual(['DD..']);
  });

  it('come once in each bag, whatever the order of the keys', () => {
    const deal = dealt(varied({ pieces: { X, B: bar(5), b: ['#'] } }), 30);
    expect(new Set(deal.match(/.../g).map((bag) => [...bag].sort().join('')))).toEqual(
      new Set(['BXb']),
    );
    expect(dealt(varied({ pieces: { b: ['#'], B: bar(5), X } }), 30)).toBe(deal);
  });

  it('give the game of a preset when they are its seven', () => {
    const pieces = Object.fromEntries(Object.entries(PRESETS.classic.pieces).reverse());
    const keys = 'c<<!c>>!a!cc<!c>>>>!a<<<<!c!';
    expect(play(classic({ variant: { pieces } }), keys)).toMatchObject(play(classic(), keys));
  });

  it('replace the seven in the options and in the helpers', () => {
    const start = (options) => varied({ pieces: { X }, columns: 4 }, options);
    const state = start({ queue: 'XX', held: 'X', board: ['X#..'] });
    expect(pieceCells('X', 1, view(state))).toHaveLength(5);
    expect(fits(state, { piece: 'X', rotation: 0, row: 17, column: 1 })).toBe(true);
    expect(() => start({ queue: 'T' })).toThrow(/letters X, not "T"/);
    expect(() => start({ board: ['T...'] })).toThrow(/one of X/);
    expect(() => start({ held: 'T' })).toThrow(withCode('invalid-options'));
    expect(() => pieceCells('T', 0, state)).toThrow(withCode('invalid-argument'));
  });

  it.each([
    [{}, /variant.pieces must be at least one piece/],
    [{ X: ['..', '..'] }, /variant.pieces.X must be a square .* at least one #/],
    [{ X: ['###', '.#.'] }, /variant.pieces.X must be a square .* not "### .#."/],
    [{ X: ['X'] }, /variant.pieces.X must be a square/],
    [{ X: [] }, /variant.pieces.X must be a list of 1 to 6/],
    [{ X: bar(7) }, /variant.pieces.X must be a list of 1 to 6/],
    [{ X: [X, ['...', '...', '...']] }, /variant.pieces.X\[1\] must be a square/],
    [{ X: [X, X, X] }, /variant.pieces.X must be 1, 2 or 4 turns/],
    [{ X: [X, bar(5)] }, /of one size/],
    [{ X: [X, bar(3)] }, /number of cells/],
    [{ B: bar(6) }, /variant.pieces.B must be no larger than the field/],
    [{ B: Array(5).fill('#....') }, /variant.pieces.B must be no larger than the field/],
    [{ XY: X }, /variant.pieces has no field "XY"/],
    [{ '#': X }, /variant.pieces has no field "#"/],
    [JSON.parse('{"__proto__": ["#"]}'), /variant.pieces has no field "__proto__"/],
  ])('%j are refused by name and place', (pieces, message) => {
    const start = () => varied({ pieces, columns: 5, rows: 4 });
    expect(start).toThrow(withCode('invalid-options'));
    expect(start).toThrow(message);
  });

  it('cannot clear lines for ever in one action', () => {
    const state = varied({
      pieces: { O: Array(6).fill('######') },
      columns: 6,
      rows: 6,
      gravity: [0.01],
    });
    expect(() => step(state, { type: 'tick', count: 2 ** 50 })).toThrow(withCode('too-large'));
  });
});

describe('kicks', () => {
  // Upright against the left wall, a bar of three must move right to lie down.
  const turnsAtWall = (letter, kicks) => {
    const state = play(varied({ pieces: { [letter]: ['...', '###', '...'] }, kicks }), 'c<<<<');
    return play(state, 'c').active.column;
  };

  it('are those of J, L, S, T and Z, unless the table names the piece', () => {
    const JLSTZ = { clockwise: always([2, 0]) };
    expect(turnsAtWall('B', 'srs')).toBe(0);
    expect([turnsAtWall('B', { JLSTZ }), turnsAtWall('I', { JLSTZ })]).toEqual([1, 1]);
    expect(turnsAtWall('B', { JLSTZ, B: { clockwise: always([3, 0]) } })).toBe(2);
  });

  it('may be 32 shifts, and then cost twice as much', () => {
    const table = (misses) => ({
      B: { clockwise: always(...Array(misses).fill([-1, 0]), [4, 0]) },
    });
    expect(turnsAtWall('B', table(30))).toBe(3);
    expect(() => turnsAtWall('B', table(31))).toThrow(/kicks.B.clockwise\[0\] .* 1 to 32/);
    expect(cost(varied({ pieces: { B: X }, kicks: table(30) }), { type: 'rotateCw' })).toBe(2);
  });

  it('let a piece that looks the same every way turn only if they name it', () => {
    expect(actions(varied({ pieces: { X } }))).not.toContainEqual({ type: 'rotateCw' });
    expect(play(varied({ kicks: { O: {} } }, { queue: 'O' }), 'c').active.rotation).toBe(1);
    expect(play(varied({ pieces: { O: ['#.', '##'] } }), 'c').active.rotation).toBe(1);
  });
});

describe('a T-spin', () => {
  const board = ['####......', '###...####', '####.#####'];

  it('is judged by the corners of any T of four cells, whatever its letter and first turn', () => {
    const state = varied({ pieces: { q: ['....', '###.', '.#..', '....'] } }, { board });
    const turned = posed(state, 0, [3, 1]);
    const spun = { ...turned, active: { ...turned.active, kick: 0 } };
    expect(eventOf(spun, 'locked')).toMatchObject({ spin: 'full', points: 1200 });
  });

  it('is not made by a T of five', () => {
    const state = land(varied(VARIANTS.pentominoes, { queue: 'T' }));
    const spun = { ...state, active: { ...state.active, kick: 0 } };
    expect(eventOf(spun, 'locked').spin).toBe('none');
  });
});

describe('five and six lines', () => {
  const clear = (size, variant, under = ['#........']) => {
    const board = [...Array(size).fill('####.####'), ...under];
    const state = play(
      varied({ pieces: { B: bar(size) }, columns: 9, ...variant }, { board }),
      'c',
    );
    const { rows, attack } = eventOf(state, 'cleared');
    return [rows.length, eventOf(state, 'locked').points, attack, play(state, '!').backToBack];
  };
  const overSolid = ['.########'];

  it("repeat a table's last step, and are difficult", () => {
    expect(clear(5, {}, overSolid)).toEqual([5, 1100, 6, true]);
    expect(clear(6, {}, overSolid)).toEqual([6, 1400, 8, true]);
    expect(clear(5, {}, [])).toEqual([5, 1100 + 2200, 10, true]);
  });

  it('take their own entries, and never score less than nothing', () => {
    const variant = { lines: [0, 0, 0, 0, 9, 4], attack: { plain: [0, 0, 0, 0, 0, 0, 7] } };
    expect(clear(5, variant, overSolid)).toEqual([5, 4, 0, true]);
    expect(clear(6, variant, overSolid)).toEqual([6, 0, 7, true]);
  });
});

describe('the pentominoes', () => {
  const { pieces } = VARIANTS.pentominoes;
  const state = varied(VARIANTS.pentominoes);
  const letters = Object.keys(pieces);

  /** The same text for cells that differ only in their place. */
  function outline(cells) {
    const top = Math.min(...cells.map(([row]) => row));
    const left = Math.min(...cells.map(([, column]) => column));
    return cells
      .map(([row, column]) => `${row - top}${column - left}`)
      .sort()
      .join();
  }
  const turnsOf = (letter, side = 1) =>
    [0, 1, 2, 3].map((turn) =>
      outline(pieceCells(letter, turn, state).map(({ row, column }) => [row, side * column])),
    );

  it('turn into all 63 fixed ones, each from one letter', () => {
    let shapes = [[[0, 0]]];
    for (let size = 1; size < 5; size++) {
      const grown = shapes.flatMap((cells) =>
        cells
          .flatMap(([y, x]) => [
            [y + 1, x],
            [y - 1, x],
            [y, x + 1],
            [y, x - 1],
          ])
          .filter((cell) => !cells.some((other) => `${other}` === `${cell}`))
          .map((cell) => [...cells, cell]),
      );
      shapes = [...new Map(grown.map((cells) => [outline(cells), cells])).values()];
    }
    expect([letters.length, shapes.length]).toEqual([18, 63]);
    const turns = letters.flatMap((letter) => [...new Set(turnsOf(letter))]);
    expect(turns.sort()).toEqual(shapes.map(outline).sort());
  });

  it.each([...'flnpyz'])('have %s as the mirror image of its capital', (letter) => {
    expect(turnsOf(letter, -1)[0]).toBe(turnsOf(letter.toUpperCase())[0]);
  });

  it.each(letters)('spawn the %s lying down, in the middle', (queue) => {
    const start = classic({ variant: VARIANTS.pentominoes, queue });
    const cells = activeCells(start);
    const left = cells[0][0];
    const right = cells.at(-1)[0];
    expect([status(start), 9 - right - left]).toEqual(['playing', (right - left + 1) % 2]);
    expect(new Set(cells.map(([, y]) => y)).size).toBeLessThanOrEqual(right - left + 1);
  });
});
