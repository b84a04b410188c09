import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { initialize, layout, parseMbf, step, threeBV } from '@recreo/minesweeper';
import { describe, expect, it } from 'vitest';
import { recreo, recreoJson, tempFolder } from '../common/command.fixture';

describe('recreo minesweeper analyze', () => {
  const analyze = (input, ...flags) => recreo(['minesweeper', 'analyze', '-', ...flags], { input });

  it('draws the chances and names a safe cell, counting from 1', () => {
    expect(analyze('7x1x2\nH1HFH10\n').stdout).toBe(
      [
        '         1   2   3   4   5   6   7',
        '     +----------------------------',
        '   1 | 50%   1 50%  ok   *   1   .',
        '',
        'Best move: row 1, column 4, which is safe (1 safe cell in all). Take its flag off first.',
        '',
        'The cell at row 1, column 4 is safe, by the total of 2 mines and 2 numbers:',
        '  the 1 at row 1, column 2',
        '  the 1 at row 1, column 6',
        '',
      ].join('\n'),
    );
  });

  it('counts the neighbours that --variant names, and staggers hexagons', () => {
    expect(analyze('2x2x1\n1H\nHH\n', '--variant', 'hex').stdout).toContain(
      '   1 |   1 50%\n   2 |   50%  ok\n',
    );
  });

  it('reads gaps, and counts across joined edges', () => {
    const position = '4x1x1\n1-HH\n';
    const flags = ['--variant', '{"neighbours":[[0,1],[0,-1]],"wrap":true}'];
    expect(analyze(position, ...flags).stdout).toContain('   1 |   1      ok   *\n');
    expect(analyze(position, ...flags, '--row', '1', '--column', '2').stderr).toMatch(
      /has a gap at row 1, column 2/,
    );
  });

  it.each([
    ['3x1x1\nH1H', /No cell is safe\. Best guess: row 1, column [13], with a 50\.0% chance/],
    ['2x1x1\n1H', /No move is left/],
    ['5x1x1\nHHHHH', /Best first click: row 1, column 3\./],
  ])('advises on %j', (input, advice) => {
    expect(analyze(input).stdout).toMatch(advice);
  });

  it('prints JSON, counting from 0', () => {
    const cwd = tempFolder({ 'game.mine': '4x1x1\r\nH1HH\r\n' });
    expect(recreoJson(['minesweeper', 'analyze', 'game.mine'], { cwd })).toEqual({
      probabilities: [[0.5, 0, 0.5, 0]],
      safe: [{ row: 0, column: 3 }],
      best: { row: 0, column: 3, probability: 0 },
      explanation: {
        row: 0,
        column: 3,
        mine: false,
        kind: 'mine-counter',
        numbers: [{ row: 0, column: 1 }],
        mines: [],
        safe: [],
      },
    });
  });

  it.each([
    [2, 'is a mine, by one number:\n  the 1 at row 1, column 1\n'],
    [4, 'column 3\nThe same reasoning puts a mine at row 1, column 2.\n'],
    [5, 'column 5 has a 50.0% chance of a mine.\n'],
    [1, 'column 1 is not hidden.\n'],
  ])('explains the cell in column %i', (column, ending) => {
    const { stdout } = analyze('6x1x2\n1H1HHH', '--row', '1', '--column', String(column));
    expect(stdout.slice(-ending.length)).toBe(ending);
  });

  it('gives the chances when only the reason is over budget', () => {
    const { status, stdout, stderr } = analyze('5x1x1\nH1HHH', '--budget', '30');
    expect([status, stderr]).toEqual([
      0,
      'The reason for row 1, column 4 needs a larger --budget.\n',
    ]);
    expect(stdout).toMatch(/Best move: row 1, column 4/);
  });

  it.each([
    ['--row 1', /both/],
    ['--row 2 --column 1', /off a board of 1 × 2/],
  ])('refuses %s', (flags, cause) => {
    expect(analyze('2x1x1\n1H', ...flags.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  });

  it.each([
    ['5x1x4\nH1HHH', [], /impossible/],
    ['9x9:4,0,m2e6270f', [], /game ID is cut short/],
    ['5x2x1\nH1HHH', [], /Line 2: The file ends/],
    ['5x1x1\nH1HHH', ['--budget', '1'], /larger budget/],
  ])('refuses %j in one line', (input, flags, cause) => {
    const { status, stdout, stderr } = analyze(input, ...flags);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^recreo: standard input: .*\n$/);
    expect(stderr).toMatch(cause);
  });
});

describe('recreo minesweeper generate', () => {
  const generate = (flags, options) =>
    recreo(['minesweeper', 'generate', ...flags.split(' ')], options);
  const dealt = (options, row, column) =>
    layout(step(initialize(options), { type: 'reveal', row, column }));

  it("prints the engine's deals, and where to start", () => {
    const boards = ['7-1', '7-2'].map((seed) =>
      dealt({ difficulty: 'easy', seed }, 4, 4).join('\n'),
    );
    expect(generate('-d easy --seed 7 --count 2')).toEqual({
      status: 0,
      stdout: `${boards.join('\n\n')}\n`,
      stderr: 'Seed 7. Start at row 5, column 5.\n',
    });
  });

  it('writes a no-guess board as MBF', () => {
    const cwd = tempFolder();
    generate('--no-guess --seed 7 --row 1 --column 2 -o board.mbf', { cwd });
    const expected = dealt({ difficulty: 'hard', seed: 7, noGuess: true }, 0, 1);
    expect(parseMbf(readFileSync(join(cwd, 'board.mbf')))).toEqual(expected);
  });

  it('writes JSON from which the board can be dealt again', () => {
    const cwd = tempFolder();
    generate('--rows 3 --columns 8 --mines 5 --first-click safe --json -o boards', { cwd });
    const board = JSON.parse(readFileSync(join(cwd, 'boards'), 'utf8'));
    const rows = dealt(
      { rows: 3, columns: 8, mines: 5, firstClick: 'safe', seed: board.seed },
      1,
      3,
    );
    expect(board).toMatchObject({
      start: { row: 1, column: 3 },
      threeBV: threeBV(rows),
      layout: rows,
    });
  });

  it('deals on a shape and under a variant, from the cell nearest to the middle', () => {
    const cwd = tempFolder();
    const shape = ['-...-', '..-..', '.....', '-...-'];
    const variant = { neighbours: 'hex', wrap: true };
    writeFileSync(join(cwd, 'ring'), shape.map((row) => `  ${row}\r\n`).join(''));
    const flags = `--shape ring --mines 3 -s 1 --json --variant ${JSON.stringify(variant)}`;
    const rows = dealt({ shape, mines: 3, seed: 1, variant }, 0, 2);
    expect(JSON.parse(generate(flags, { cwd }).stdout)).toMatchObject({
      variant,
      threeBV: threeBV(rows, variant),
      layout: rows,
    });
  });

  it('reads a shape with spaces or commas between its cells, and refuses a click on a gap', () => {
    const input = '- . .\n\n.,.,-\n';
    expect(generate('--shape - --mines 0', { input }).stdout).toBe('-..\n..-\n');
    expect(generate('--shape - --mines 0 --row 2 --column 3', { input }).stderr).toMatch(
      /row 2, column 3, is on a gap/,
    );
  });

  it('says that a file of a shape is empty', () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, 'ring'), '\n');
    expect(generate('--shape ring --mines 3', { cwd }).stderr).toMatch(/ring: The file is empty/);
  });

  it.each([
    ['--variant hex -f mbf', 2, /cannot hold other neighbours/],
    ['--variant {"wrap":1}', 1, /variant\.wrap/],
    ['--shape ring', 2, /needs --mines/],
    ['--rows 5 --columns 5 --mines 17', 1, /0 to 16, not 17/],
    ['--rows 2 --columns 2 --mines 1 --first-click safe --no-guess', 1, /needs no guess/],
    ['--rows 5', 2, /needs all of/],
    ['-d easy --row 10', 2, /off a board of 9 × 9/],
    ['-f mbf -n 2', 2, /one board/],
  ])('refuses %s and writes nothing', (flags, exitCode, cause) => {
    const cwd = tempFolder();
    const { status, stderr } = generate(`${flags} -o out`, { cwd });
    expect([status, existsSync(join(cwd, 'out'))]).toEqual([exitCode, false]);
    expect(stderr).toMatch(cause);
  });
});
