import { PIECES } from '@recreo/tetris';
import { createPlayer } from '@recreo/tetris/solver';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createTbpBot } from '.';
import { cellsAt, locationOf } from './position';

// Each piece facing north, east, south and west, with @ at the centre. The specification: that of
// L, J, T, S and Z is the stationary point of SRS; that of the O is its bottom-left, top-left,
// top-right and bottom-right mino; that of the I its middle-left, -top, -right and -bottom one.
const CENTERS = {
  O: ['##/@#', '@#/##', '#@/##', '##/#@'],
  I: ['#@##', '#/@/#/#', '##@#', '#/#/@/#'],
  T: ['.#./#@#', '#./@#/#.', '#@#/.#.', '.#/#@/.#'],
  L: ['..#/#@#', '#./@./##', '#@#/#..', '##/.@/.#'],
  J: ['#../#@#', '##/@./#.', '#@#/..#', '.#/.@/##'],
  S: ['.##/#@.', '#./@#/.#', '.@#/##.', '#./#@/.#'],
  Z: ['##./.@#', '.#/@#/#.', '#@./.##', '.#/#@/#.'],
};

describe.each(PIECES)('the location of the %s', (type) => {
  it.each(['north', 'east', 'south', 'west'].map((name, i) => [name, CENTERS[type][i]]))(
    'facing %s is the @ of %s',
    (orientation, picture) => {
      const marks = picture
        .split('/')
        .flatMap((text, row) => Array.from(text, (mark, column) => ({ mark, row, column })));
      const center = marks.find(({ mark }) => mark === '@');
      // On 20 rows, y = 5 is row 14.
      const cells = marks
        .filter(({ mark }) => mark !== '.')
        .map(({ row, column }) => ({
          row: 14 + row - center.row,
          column: 3 + column - center.column,
        }));
      expect(cellsAt({ type, orientation, x: 3, y: 5 }, 20)).toEqual(cells);
      expect(cellsAt(locationOf(type, cells, 20), 20)).toEqual(cells);
    },
  );
});

describe('the bot', () => {
  const boardOf = (rows) =>
    Array.from({ length: 40 }, (_, y) =>
      Array.from(rows.at(-1 - y) ?? '..........', (cell) => (cell === '.' ? null : cell)),
    );
  const at = (type, orientation, x, y, spin = 'none') => ({
    location: { type, orientation, x, y },
    spin,
  });
  const WELL = Array(4).fill('GGGGGGGGL.');

  function start(rows, queue, more = {}, options = {}) {
    const bot = createTbpBot(options);
    bot.receive({
      type: 'start',
      hold: null,
      queue: [...queue],
      combo: 0,
      back_to_back: false,
      board: boardOf(rows),
      ...more,
    });
    return { ...bot, suggest: () => bot.receive({ type: 'suggest', unknown: 1 }) };
  }

  /** A player that notes its view and drops. */
  const spy = (views) => ({ player: () => (view) => (views.push(view), { type: 'hardDrop' }) });

  it('greets, accepts the rules, and ignores what it does not know', () => {
    const bot = createTbpBot();
    expect(bot.info).toMatchObject({
      type: 'info',
      name: 'Recreo',
      features: [],
    });
    expect(bot.receive({ type: 'rules', randomizer: 'general_bag' })).toEqual({ type: 'ready' });
    for (const message of [{ type: 'chat' }, 7, { type: 'play' }, { type: 'new_piece' }]) {
      expect(bot.receive(message)).toBeUndefined();
    }
  });

  it('fills a well with an I, whose middle-top mino is at y = 2', () => {
    const { moves, move_info } = start(WELL, 'I').suggest();
    expect(moves[0]).toEqual(at('I', 'east', 9, 2));
    expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBe(9);
    expect(move_info).toEqual({ depth: 1 });
    expect(start(WELL, 'S', { hold: 'I' }).suggest().moves[0]).toEqual(moves[0]);
  });

  it('follows the moves played, the hold, the chain and the bag', () => {
    const views = [];
    const bot = start(
      ['T.........', ...WELL],
      'SIO',
      { randomizer: { type: 'seven_bag', bag_state: ['T'] } },
      spy(views),
    );
    bot.receive({ type: 'play', move: at('I', 'west', 9, 1) });
    for (const piece of 'TZ') bot.receive({ type: 'new_piece', piece });
    expect(bot.suggest().moves[0]).toEqual(at('O', 'north', 4, 0));
    bot.receive({ type: 'play', move: at('O', 'south', 9, 1) });
    bot.suggest();
    expect(views).toMatchObject([
      {
        board: ['T.........'],
        held: 'S',
        preview: ['T', 'Z'],
        combo: 1,
        backToBack: true,
        bag: ['I', 'O', 'T', 'S', 'J', 'L'],
      },
      { board: ['........OO', 'T.......OO'], active: { piece: 'T' }, combo: 0, backToBack: true },
    ]);
  });

  it('takes a long queue, and a stack above the field', () => {
    expect(start(Array(24).fill('G.........'), 'OTISZJLOTISZ').suggest()).toMatchObject({
      move_info: { depth: 8 },
    });
    expect(start(Array(35).fill('....GG....'), 'O').suggest().moves).toEqual([]);
  });

  it('suggests moves that fit, on any stack up to eight rows above the field', () => {
    const row = fc
      .integer({ min: 1, max: 1022 })
      .map((mask) => mask.toString(2).padStart(10, '0').replaceAll('0', '.').replaceAll('1', 'G'));
    const piece = fc.constantFrom(...PIECES);
    const player = createPlayer({ style: 'attack', strength: 3 });
    fc.assert(
      fc.property(
        fc.array(row, { maxLength: 28, size: 'max' }),
        fc.array(piece, { minLength: 1, maxLength: 3 }),
        fc.option(piece),
        (rows, queue, hold) => {
          const { moves } = start(rows, queue, { hold }, { player }).suggest();
          expect(moves).not.toEqual([]);
          for (const move of moves)
            start(rows, queue, { hold }, { player }).receive({ type: 'play', move });
        },
      ),
    );
  });

  it('has no move when it is stopped, has no piece, or was told of an impossible one', () => {
    const stopped = start([], 'T');
    stopped.receive({ type: 'stop' });
    const confused = [at('L', 'north', 4, 0), at('T', 'north', 0, 0), { location: 1 }].map(
      (move) => {
        const bot = start([], 'T');
        expect(() => bot.receive({ type: 'play', move })).toThrow();
        return bot;
      },
    );
    for (const bot of [stopped, start([], ''), ...confused])
      expect(bot.suggest().moves).toEqual([]);
  });

  it('does not wait for ever on a player that never drops', () => {
    expect(start([], 'T', {}, { player: () => () => [] }).suggest).toThrow('did not place');
  });
});
