import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { describe, expect, it } from 'vitest';
import { withCode } from '../game.fixture';
import { GameError, initialize, PIECES, step, view } from '../index';
import { cellsOf } from '../pieces';
import { GUIDELINE } from '../rules';
import { player } from '../solver/player';
import { formatFumen, formatFumenGame, parseFumen, parseFumenGame } from './index';

const finish = ({ options, actions }) => actions.reduce(step, initialize(options));

const BOARD = ['####......', '###...####', 'JJJJ.LLLLL'];
const FUMEN = encoder.encode([{ field: Field.create('XXXX______' + 'XXX___XXXX' + 'JJJJ_LLLLL') }]);
/** 64 empty pages for each run. */
const blankPages = (runs) => `v115@${`vh/${'AAA'.repeat(64)}`.repeat(runs)}`;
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
    ['a Markdown link', `[my board](https://example.org/?${FUMEN}), thanks`],
    ['a link labelled with its start', `[${FUMEN.slice(0, 14)}…](https://example.org/?${FUMEN})`],
    ['an HTML link', `<a href="https://example.org/?${FUMEN}">${FUMEN}</a>`],
    ['a sentence', `Is ${FUMEN} a TSD or an STSD? Ask david123@example.org`],
    ['a question', `seen ${FUMEN}?\nIt is new.`],
    ['a code block', `\`\`\`\n${FUMEN}\n\`\`\`\nThanks`],
    ...['""', '<>', '()', '``', '“”', '**', '「」', ' .'].map(([a, b]) => [a + b, a + FUMEN + b]),
    ['an invisible break', `${FUMEN.slice(0, 12)}\u200b${FUMEN.slice(12)}`],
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
    expect(() => parseFumen(`v115@${'A'.repeat(2 ** 22)}`)).toThrow(withCode('too-large'));
    expect(() => parseFumen(blankPages(1563))).toThrow(/100000 pages/);
  });

  it('mends a plus that became a space', () => {
    const pages = [{ board: ['.#........', ...Array(3).fill('#.........')], comment: '~~>' }];
    const fumen = formatFumen(pages);
    expect(fumen).toContain('+');
    for (const space of [' ', '%20', '%2B']) {
      expect(parseFumen(`See ${fumen.replaceAll('+', space)} for it`)).toEqual(pages);
    }
    expect(() => parseFumen(fumen.replaceAll('+', ' ').slice(0, -1))).toThrow(
      /may have been a "\+"/,
    );
  });

  it('never gives the first part of a fumen that is cut short or damaged further on', () => {
    const pages = [{ board: BOARD }, { board: ['#.........'] }];
    const second = formatFumen(pages).replaceAll('?', '').slice(FUMEN.length);
    expect(parseFumen(`${FUMEN}\n${second}`)).toEqual(pages);
    for (const text of [`${FUMEN}\n${second.slice(0, -2)}`, `${FUMEN}-${second}`, 'v115@vhBAgH']) {
      expect(() => parseFumen(text)).toThrow(withCode('invalid-file'));
    }
  });

  it.each([
    [`${FUMEN} or ${FUMEN}`, /more than one/],
    ['https://tinyurl.com/abc123', /shortened link/],
    ['{"game": "tetris", "version": 1}', /Recreo save or replay/],
    ['{"ismulti":true,"data":[]}', /TETR.IO/],
    ['https://jstris.jezevec10.com/replay/1', /Jstris/],
    ['#NullpoMino Replay\n', /NullpoMino/],
    ['XXXX______\nXXX___XXXX', /board drawn in text/],
    [Buffer.from('89504e470d0a1a0a', 'hex'), /picture/],
  ])('names what %j is', (input, name) => {
    expect(() => parseFumen(input)).toThrow(name);
  });

  it('reads far more than 50,000 digits', () => {
    expect(parseFumen(blankPages(320))).toHaveLength(20_480);
  });

  it("agrees with the library's decoder on fields, pieces, flags and quizzes", () => {
    const cells = fc.string({
      unit: fc.constantFrom(...'__XXXXIOTSZJL'),
      minLength: 10,
      maxLength: 10,
    });
    const page = fc.record(
      {
        field: fc.tuple(cells, cells, cells).map(([a, b, under]) => Field.create(a + b, under)),
        operation: fc.record({
          type: fc.constantFrom(...PIECES),
          rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
          x: fc.integer({ min: 2, max: 7 }),
          y: fc.integer({ min: 2, max: 20 }),
        }),
        comment: fc.constantFrom(
          '',
          'é 回',
          '#Q=[](T)IOSZJL',
          '#Q=[S](Z)L;#Q=[](O)I',
          '#Q=[J]();Done',
        ),
        flags: fc.record({ lock: fc.boolean(), rise: fc.boolean(), mirror: fc.boolean() }),
      },
      { requiredKeys: ['operation'] },
    );
    fc.assert(
      fc.property(fc.array(page, { minLength: 1, maxLength: 9 }), (pages) => {
        const fumen = encoder.encode(pages);
        const ours = parseFumen(fumen).map(({ board, pose, locks = true, comment = '' }) => [
          board.join('\n').replaceAll('.', '_').replaceAll('#', 'X'),
          cellsOf(GUIDELINE, pose).map(({ row, column }) => ({ x: column, y: 19 - row })),
          locks,
          comment,
        ]);
        const theirs = decoder.decode(fumen).map((page) => [
          page.field.str({ reduced: true, garbage: false }),
          page
            .mino()
            .positions()
            .sort((a, b) => b.y - a.y || a.x - b.x),
          page.flags.lock,
          page.comment,
        ]);
        expect(ours).toEqual(theirs);
      }),
      { numRuns: 150 },
    );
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
        expect.arrayContaining(cellsOf(GUIDELINE, page.pose)),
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
    ['too many pages', Array(100_001).fill({ board: [] }), 'too-large'],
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

  /** A fumen that drops these pieces flat from the spawn, with comments by page. */
  function dropping(pieces, comments) {
    const actions = Array.from(pieces, () => ({ type: 'hardDrop' }));
    const pages = parseFumen(formatFumenGame({ options: { seed: 1, queue: pieces }, actions }));
    return formatFumen(pages.map((page, i) => ({ ...page, comment: comments[i] })).slice(0, -1));
  }

  it('takes the queue and the hold from a quiz', () => {
    const game = parseFumenGame(formatFumen([{ board: BOARD, comment: '#Q=[L](J)JZS;Find it' }]));
    expect(game).toMatchObject({ options: { held: 'L', queue: 'JJZS' }, actions: [] });
  });

  it.each([
    ['LJ', ['#Q=[L](J)TZS'], { held: 'L', queue: 'JTZS' }],
    ['IT', ['#Q=[](T)IO'], { queue: 'TIO' }],
    ['OIT', ['Title', '#Q=[](T)I', '#Q=[T]()'], { queue: 'OTI' }],
    ['ITOS', ['#Q=[](T)I', '#Q=[T]()', '#Q=[](S)O', '#Q=[S]()'], { queue: 'TISO' }],
    ['LO', ['#q is no quiz'], { queue: 'LO' }],
  ])('plays %s through the hold as %j asks', (pieces, comments, deal) => {
    const fumen = dropping(pieces, comments);
    const game = parseFumenGame(fumen);
    expect(game.options).toEqual({ seed: 'fumen', rules: 'guideline', board: [], ...deal });
    expect(
      parseFumen(formatFumenGame(game))
        .map(({ pose }) => pose?.piece ?? '')
        .join(''),
    ).toBe(pieces);
  });

  it.each([
    ['O', ['#Q=[L](J)O'], /Page 1 .* offers the L or the J, not the O/],
    ['IO', ['#Q=[](T)I', '#Q=[](O)SZ'], /Page 2 .* lacks the T/],
  ])('refuses %s against the quiz %j', (pieces, comments, message) => {
    expect(() => parseFumenGame(dropping(pieces, comments))).toThrow(message);
  });

  it('says that it cannot hold another field, or a match', () => {
    const narrow = { options: { seed: 1, variant: { columns: 4 } }, actions: [] };
    const match = { game: 'tetris-versus', options: { seed: 1 }, actions: [] };
    for (const game of [narrow, match]) {
      expect(() => formatFumenGame(game)).toThrow(withCode('unsupported'));
    }
  });

  it('refuses to write what is not a game', () => {
    expect(() => formatFumenGame({ options: { seed: 1 } })).toThrow(withCode('invalid-argument'));
  });
});
