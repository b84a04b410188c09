// The interface with the real engine and real files, but no terminal.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { createSession, formatReplay, toReplay } from '@recreo/core';
import { engine, parseHistory, step } from '@recreo/samegame';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { screenPaint } from '../../common/color';
import { tempFolder } from '../../common/command.fixture';
import { perform } from './effects';
import { findPlan } from './hint';
import { chooseLanguage, MESSAGES } from './messages';
import { createModel } from './model';
import { render } from './render';
import { update } from './update';

beforeEach(() => void vi.stubEnv('XDG_STATE_HOME', tempFolder()));

function start(options?, { lang = 'en', rows = 24, columns = 80 } = {}) {
  const window = { rows, columns, paint: screenPaint(true) };
  let model = createModel(MESSAGES[lang], options && createSession(engine, options));
  return {
    async press(...keys) {
      for (const key of keys) {
        const next = update(model, key, window);
        model = next.effect ? await perform(next.model, next.effect) : next.model;
      }
    },
    session: () => model.game.session,
    state: () => model.game.session.state,
    screen: () => stripVTControlCharacters(render(model, window).join('\n')),
  };
}

const board = ['BAC', 'AAC', 'ABB'];

describe('the start screen', () => {
  it.each([
    [['enter'], 5, 6],
    [['down', 'enter'], 10, 15],
    [['up', 'up', ' '], 15, 20],
    [['3'], 15, 20],
  ])('deals on %j a board of %i × %i', async (keys, rows, columns) => {
    const game = start();
    await game.press(...keys);
    expect(game.state().board.map((row) => row.length)).toEqual(Array(rows).fill(columns));
  });

  it('loads a file, and stays if it cannot', async () => {
    const folder = tempFolder({ 'half.txt': 'Score: 12\nA.\nAB\n' });
    const game = start();
    await game.press('4', ...join(folder, 'other.txt'), 'enter');
    expect(game.screen()).toMatch(/Easy[^]*There is no file called/);
    await game.press('4', ...join(folder, 'half.txt'), 'enter');
    expect(game.state()).toEqual({ board: ['A.', 'AB'], score: 12, finished: false });
  });

  it('can be left for the game behind it', async () => {
    const game = start({ board });
    await game.press('n');
    expect(game.screen()).toContain('Medium');
    await game.press('escape');
    expect(game.screen()).toContain('[A]');
  });
});

describe('the board', () => {
  it('is drawn between the header and the status bar', () => {
    expect(
      start({ board: ['B.', 'AA'] }, { rows: 9, columns: 50 })
        .screen()
        .split('\n'),
    ).toEqual([
      ' Recreo · SameGame                                ',
      '                     ╭──────╮',
      '                     │ B  . │',
      '                     │[A] A │',
      '                     ╰──────╯',
      '',
      '',
      ' Row 2   Column 1   Block 2   Points +0   Score 0 ',
      ' h help  q quit  Enter remove  u undo  i hint ',
    ]);
  });

  it('describes the block under the cursor, which stops at the edges', async () => {
    const game = start({ board });
    await game.press('left', 'down');
    expect(game.screen()).toContain('Row 3   Column 1   Block 4   Points +4');
    await game.press('up', 'up', 'up');
    expect(game.screen()).toContain('Row 1   Column 1   Block 1   Points +0');
    await game.press('end', 'pagedown');
    expect(game.screen()).toContain('Row 3   Column 3   Block 2   Points +0');
  });

  it('removes the block under the cursor, or the largest', async () => {
    const game = start({ board });
    await game.press('right', 'enter');
    expect(game.state().board).toEqual(['B..', 'AAC', 'AAC']);
    await game.press('up', 'up', 'B');
    expect(game.state()).toMatchObject({ board: ['...', '.C.', 'BC.'], score: 4 });
    expect(game.screen()).toContain('4 tiles removed: +4');
  });

  it('leaves a lone tile alone', async () => {
    const game = start({ board });
    const before = game.state();
    await game.press('pageup', 'enter');
    expect(game.state()).toBe(before);
    expect(game.screen()).toContain('A block needs two or more tiles.');
  });

  it('shows the bonus, announces a win, and takes it back on undo', async () => {
    const game = start({ board: ['AAA'] });
    expect(game.screen()).toContain('Points +1001');
    await game.press('enter');
    expect(game.screen()).toContain('You win! The board is clear, and your score is 1001.');
    await game.press('u');
    expect(game.screen()).not.toContain('You win');
    await game.press('u');
    expect(game.screen()).toMatch(/nothing to undo[^]*Score 0/);
    await game.press('r', 'r');
    expect(game.screen()).toMatch(/nothing to redo[^]*Score 1001/);
  });

  it.each([[['AAB']], [['A']]])('announces the loss of %j', async (board) => {
    const game = start({ board });
    await game.press('enter', 'i');
    expect(game.screen()).toContain('You lose');
  });

  it('scrolls with the cursor when it is larger than the window', async () => {
    const game = start({ rows: 500, columns: 500, seed: 1 });
    const arrows = () => game.screen().match(/[←↑→↓]/g);
    expect(arrows()).toEqual(['↑', '→']);
    await game.press('end', 'pageup', 'pageup');
    expect(arrows()).toEqual(['↑', '←', '↓']);
    const row = game.state().board[479];
    expect(game.screen()).toContain(` ${row[497]}  ${row[498]} [${row[499]}]`);
  });

  it('lists the positions of a block as found and sorted', async () => {
    const game = start({ board });
    await game.press('p');
    expect(game.screen()).toMatch(/as found[^]*\(3, 1\) \(2, 1\) \(2, 2\) \(1, 2\)/);
    await game.press('o');
    expect(game.screen()).toMatch(/sorted[^]*\(1, 2\) \(2, 1\) \(2, 2\) \(3, 1\)/);
  });

  it('scrolls a long list to its end and straight back', async () => {
    const game = start({ board: Array(40).fill('A'.repeat(40)) });
    await game.press('o', 'end', 'down', 'down');
    expect(game.screen()).toContain('(40, 40)');
    await game.press('up');
    expect(game.screen()).not.toContain('(40, 40)');
  });
});

describe('the hint', () => {
  it('points at the move that wins rather than at the largest block', async () => {
    const game = start({ board: ['AAABBA'] });
    await game.press('i');
    expect(game.screen()).toMatch(/a score of 1004[^]*Column 4/);
  });

  it('keeps its promise even if later searches find less', () => {
    let state = engine.initialize({ rows: 10, columns: 10, seed: 3 });
    let plan = findPlan(state, undefined, 50_000);
    const promised = plan.score;
    expect(findPlan(state, undefined, 0).score).toBeLessThan(promised);
    while (!state.finished) {
      plan = findPlan(state, plan, 0);
      state = step(state, plan.moves[0]);
    }
    expect(state.score).toBeGreaterThanOrEqual(promised);
  });

  it('says when the board is too large', async () => {
    const game = start({ rows: 200, columns: 200, seed: 1 });
    await game.press('i');
    expect(game.screen()).toContain('too large for a hint');
  });
});

describe('files', () => {
  it('saves a state, and a history without the moves undone', async () => {
    const folder = tempFolder();
    const game = start({ board });
    await game.press('enter', 'b', 'u');
    await game.press('s', ...join(folder, 'Sé 1x'), 'backspace', 'enter');
    await game.press('w', ...'junk', 'ctrl+u', ...join(folder, 'history'), 'enter');
    expect(readFileSync(join(folder, 'Sé 1'), 'utf8')).toContain('Score: 4\n..C\n..C\nBBB\n');
    const history = parseHistory(readFileSync(join(folder, 'history')));
    expect(history.start.board).toEqual(board);
    expect(history.actions.reduce(step, history.start)).toEqual(game.state());
  });

  it.each([
    ['en', 'y'],
    ['es', 's'],
    ['ca', 'S'],
  ])('asks in %s before replacing a file', async (lang, yes) => {
    const folder = tempFolder({ old: 'precious' });
    const path = join(folder, 'old');
    const game = start({ board }, { lang });
    await game.press('s', ...path, 'enter', 'enter');
    expect(readFileSync(path, 'utf8')).toBe('precious');
    await game.press('s', ...path, 'enter', yes);
    expect(readFileSync(path, 'utf8')).toContain('BAC');
    expect(readdirSync(folder)).toEqual(['old']);
  });

  it('carries on when a file cannot be saved', async () => {
    const game = start({ board }, { columns: 200 });
    await game.press('s', ...join(tempFolder(), 'no/such'), 'enter');
    expect(game.screen()).toMatch(/Nothing was saved\. .*No such file or directory/);
  });

  it('leaves the game as it was when a file fails to load', async () => {
    const folder = tempFolder({ ragged: 'AAB\nAB\n' });
    const game = start({ board }, { columns: 200 });
    await game.press('enter');
    const before = game.session();
    await game.press('l', ...join(folder, 'ragged'), 'enter');
    expect(game.screen()).toMatch(/Nothing was loaded\. .*ragged: Line 2/);
    expect(game.session()).toBe(before);
  });

  it('loads a replay with its moves', async () => {
    const first = start({ difficulty: 'easy', seed: 5 });
    await first.press('b', 'b');
    const folder = tempFolder({ replay: formatReplay(toReplay(first.session())) });
    const second = start();
    await second.press('l', ...join(folder, 'replay'), 'enter', 'u');
    await first.press('u');
    expect(second.state()).toEqual(first.state());
  });
});

describe('languages', () => {
  it.each([
    [{ LANG: 'es_AR.UTF-8' }, 'es'],
    [{ LANG: 'ca_ES@valencia' }, 'ca'],
    [{ LANG: 'es_ES', LC_MESSAGES: 'ca_ES' }, 'ca'],
    [{ LANG: 'es_ES', LC_ALL: 'C', LANGUAGE: 'ca' }, 'en'],
    [{ LANG: 'fr_FR', LANGUAGE: 'fr:ca:es' }, 'ca'],
    [{ LANG: 'est_EE' }, 'en'],
  ])('reads %j as %s', (env, language) => {
    expect(chooseLanguage(env)).toBe(language);
  });

  it.each([
    ['en', 'Remove the largest block'],
    ['es', 'Eliminar el bloque más grande'],
    ['ca', 'Elimina el bloc més gran'],
  ])('has help in %s that fits 24 × 80', async (lang, line) => {
    const game = start({ board }, { lang });
    await game.press('h');
    expect(game.screen()).toContain(line);
    expect(game.screen()).not.toContain('…');
  });
});

it('fills any window exactly, whatever is pressed', () => {
  const keys = fc.constantFrom(
    ...'up down left right end pageup enter escape b u r p o h n s l w x'.split(' '),
  );
  const size = {
    rows: fc.integer({ min: 9, max: 50 }),
    columns: fc.integer({ min: 32, max: 120 }),
  };
  const property = fc.property(
    fc.record(size),
    fc.constantFrom('en', 'es', 'ca'),
    fc.array(keys, { minLength: 15 }),
    (size, lang, pressed) => {
      const window = { ...size, paint: (text) => text };
      let model = createModel(
        MESSAGES[lang],
        createSession(engine, { difficulty: 'easy', seed: 1 }),
      );
      for (const key of pressed) {
        ({ model } = update(model, key, window));
        const lines = render(model, window);
        expect(lines).toHaveLength(size.rows);
        expect(lines.filter((line) => line.length > size.columns)).toEqual([]);
      }
    },
  );
  fc.assert(property, { numRuns: 60 });
});

describe('an unfinished game', () => {
  it('comes back with its moves after a new deal, or in another run', async () => {
    const game = start({ board });
    await game.press('b', 'n', '1', 'c');
    expect(game.state().board).toEqual(['..C', '..C', 'BBB']);
    const later = start();
    await later.press('c', 'u');
    expect(later.state().board).toEqual(board);
  });

  it('is kept beside that of another terminal', async () => {
    await start({ board: ['AABB'] }).press('b');
    await start({ board: ['CCDD'] }).press('b');
    const later = start();
    const boards = [];
    for (let i = 0; i < 2; i++) boards.push((await later.press('c'), later.state().board[0]));
    expect(boards.sort()).toEqual(['BB..', 'DD..']);
  });

  it('is forgotten once it is over', async () => {
    await start({ board: ['AABB'] }).press('b', 'b');
    const later = start();
    await later.press('c');
    expect(later.screen()).toContain('no other unfinished game');
  });

  it('goes on, with a notice, where it cannot be kept', async () => {
    vi.stubEnv('XDG_STATE_HOME', join(tempFolder({ file: '' }), 'file'));
    const game = start({ board });
    await game.press('b');
    expect([game.session().move, game.screen()]).toEqual([
      1,
      expect.stringContaining('not be kept'),
    ]);
  });
});

it('shows the scoring of a variant, and keeps it for the next deal', async () => {
  const variant = { offsets: [0, 1], bonus: 0, deduction: true };
  const game = start({ board: ['AABCBCBCB'], variant });
  expect(game.screen()).toContain('Points -3');
  await game.press('h');
  expect(game.screen()).toMatch(/n\(n − 1\)\. [^]*takes\s+away/);
  await game.press('escape', 'n', '1');
  expect(game.state().variant).toEqual(variant);
});
