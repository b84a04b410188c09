import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { describe, expect, it } from 'vitest';
import { GameError, initialize, PIECES, step, view } from '../index';
import { cellsOf } from '../pieces';
import { player } from '../solver/bot/player';
import { formatFumen, formatFumenGame, parseFumen, parseFumenGame } from './index';

const withCode = (code) => expect.objectContaining({ name: 'GameError', code });
const finish = ({ options, actions }) => actions.reduce(step, initialize(options));

const BOARD = ['####......', '###...####', 'JJJJ.LLLLL'];
const FUMEN = encoder.encode([{ field: Field.create('XXXX______' + 'XXX___XXXX' + 'JJJJ_LLLLL') }]);
const T_IN_SLOT = { piece: 'T', rotation: 2, row: 17, column: 3 };

describe('parseFumen', () => {
  it('reads an empty board and a stack', () => {
    expect(parseFumen('v115@vhAAgH')).toEqual([{ board: [] }]);
    expect(parseFumen('v110@7eAA4G')).toEqual([{ board: [] }]);
    expect(parseFumen(FUMEN)).toEqual([{ board: BOARD }]);
  });

  it.each([
    ['a link', `https://example.org/fumen/?${FUMEN}#english.js`],
    ['a link with parameters', `https://example.org/#?d=${encodeURIComponent(FUMEN)}&page=1`],
    ['a link to a view', FUMEN.replace('v', 'm')],
    ['wrapped text', `\uFEFFMy opener:\r\n\r\n${FUMEN.slice(0, 12)}? \r\n  ${FUMEN.slice(12)}\r\n`],
    ['UTF-16', Buffer.from(`\uFEFF${FUMEN}`, 'utf16le')],
  ])('reads %s', (_, input) => {
    expect(parseFumen(input)).toEqual([{ board: BOARD }]);
  });

  it.each([
    ['', 'invalid-file'],
    ['v115@', 'invalid-file'],
    ['v115@vhAAg', 'invalid-file'],
    ['v115@vhAAgH\nv115@vhAAgH', 'invalid-file'],
    ['v105@vhAAgH', 'unsupported'],
    [encoder.encode([{ operation: { type: 'I', rotation: 'spawn', x: 0, y: 5 } }]), 'invalid-file'],
    [42, 'invalid-argument'],
  ])('refuses %j', (input, code) => {
    expect(() => parseFumen(input)).toThrow(withCode(code));
  });

  it('names the line of a stray character, and refuses a fumen past the limit', () => {
    expect(() => parseFumen('\nv115@vh\nA!gH')).toThrow('Line 3: A fumen cannot hold "!".');
    expect(() => parseFumen(`v115@${'A'.repeat(50_001)}`)).toThrow(withCode('too-large'));
  });

  it('gives sound pages or a GameError for any damage', () => {
    const sound = formatFumen([
      { board: BOARD, pose: T_IN_SLOT, comment: 'Spin' },
      { board: ['####......'] },
    ]);
    const edits = fc.array(
      fc.tuple(
        fc.integer({ min: 5, max: sound.length }),
        fc.stringMatching(/^[A-Za-z0-9+/]{0,2}$/),
      ),
      { maxLength: 3 },
    );
    fc.assert(
      fc.property(edits, (list) => {
        const text = list.reduce(
          (s, [at, digits]) => s.slice(0, at) + digits + s.slice(at + 1),
          sound,
        );
        try {
          const pages = parseFumen(text);
          expect(parseFumen(formatFumen(pages))).toEqual(pages);
          finish(parseFumenGame(text));
        } catch (error) {
          if (!(error instanceof GameError)) throw error;
        }
      }),
      { numRuns: 300 },
    );
  });
});

describe('formatFumen', () => {
  it('writes what the library would', () => {
    expect(formatFumen([{ board: BOARD }])).toBe(FUMEN);
  });

  it.each(PIECES)('puts the %s on the same cells in every rotation', (piece) => {
    for (const rotation of [0, 1, 2, 3]) {
      const page = { board: [], pose: { piece, rotation, row: 11, column: 2 } };
      const fumen = formatFumen([page]);
      const cells = decoder.decode(fumen)[0].mino().positions();
      expect(cells.map(({ x, y }) => ({ row: 19 - y, column: x }))).toEqual(
        expect.arrayContaining(cellsOf(page.pose)),
      );
      expect(parseFumen(fumen)).toEqual([page]);
    }
  });

  it('keeps comments, full rows and pieces that do not lock', () => {
    const pages = [
      { board: BOARD, pose: T_IN_SLOT, locks: false, comment: 'Gir à la T, 100% 回転' },
      { board: ['IIIIIIIIII'] },
      { board: Array(23).fill('#.........'), comment: '#Q=[](T)IO' },
    ];
    expect(parseFumen(formatFumen(pages))).toEqual(pages);
  });

  it.each([
    ['no pages', [], 'invalid-argument'],
    ['a page that is not one', [null], 'invalid-argument'],
    ['no board', [{}], 'invalid-argument'],
    ['a short row', [{ board: ['###'] }], 'invalid-argument'],
    ['24 rows', [{ board: Array(24).fill('#.........') }], 'too-large'],
    ['a pose that is not one', [{ board: [], pose: 'T' }], 'invalid-argument'],
    ['a piece in the floor', [{ board: [], pose: { ...T_IN_SLOT, row: 18 } }], 'out-of-bounds'],
    ['a comment that is not text', [{ board: [], comment: 1 }], 'invalid-argument'],
    ['a long comment', [{ board: [], comment: '回'.repeat(700) }], 'too-large'],
    ['a bad quiz', [{ board: [], comment: '#Q=what' }], 'invalid-argument'],
    ['too many pages', Array(20_000).fill({ board: [] }), 'too-large'],
  ])('refuses %s', (_, pages, code) => {
    expect(() => formatFumen(pages)).toThrow(withCode(code));
  });
});

describe('games', () => {
  it.each(['classic', 'guideline'])('a %s game comes back with the same stack', (rules) => {
    const options = { seed: 5, rules, board: BOARD };
    const choose = player({ seed: 0 });
    const actions = [];
    for (let state = initialize(options); state.lines < 12; state = step(state, actions.at(-1))) {
      actions.push(choose(view(state), []));
    }
    const { board, lines } = finish({ options, actions });
    expect(finish(parseFumenGame(formatFumenGame({ options, actions })))).toMatchObject({
      board,
      lines,
    });
  });

  it('has a page for each piece that one long tick locks', () => {
    const game = { options: { seed: 1, queue: 'OOO' }, actions: [{ type: 'tick', count: 1800 }] };
    expect(parseFumen(formatFumenGame(game)).map(({ board }) => board.length)).toEqual([0, 2, 4]);
  });

  it('opens the sample, and finds the spin that its pages imply', () => {
    const sample = readFileSync(new URL('../../samples/game-1.fumen', import.meta.url));
    expect(finish(parseFumenGame(sample))).toMatchObject({
      lines: 2,
      backToBack: true,
      board: ['........OO', '####....OO'],
    });
  });

  it('passes over pieces that do not lock, and over a change of colour', () => {
    const pages = [
      { board: BOARD, pose: T_IN_SLOT, locks: false },
      { board: BOARD.map((row) => row.replace(/\w/g, '#')) },
    ];
    expect(parseFumenGame(formatFumen(pages))).toMatchObject({
      options: { queue: '' },
      actions: [],
    });
  });

  it.each([
    [[{ board: ['##########'] }], /Page 1 .* none of them full/],
    [[{ board: [] }, { board: BOARD }], /Page 2 .* does not follow/],
    [[{ board: [], pose: { ...T_IN_SLOT, row: 5 } }], /Page 1 .* no moves bring the T/],
  ])('refuses pages that no game gives', (pages, message) => {
    expect(() => parseFumenGame(formatFumen(pages))).toThrow(message);
  });

  it('refuses to write what is not a game', () => {
    expect(() => formatFumenGame({ options: { seed: 1 } })).toThrow(withCode('invalid-argument'));
  });
});
