import { setTimeout } from 'node:timers/promises';
import { formatFumen, parseFumenGame } from '@recreo/tetris/fumen';
import { describe, expect, it } from 'vitest';
import { recreo, recreoJson, startRecreo, tempFolder } from '../../common/command.fixture';
import { parseField } from './field-file';

const COMMAND = ['tetris', 'perfect-clear'];

/** The perfect-clear opener, which an I and four pieces of a bag clear in 84.6% of their orders. */
const OPENER = ['####.....#', '####....##', '####...###', '####....##'];

describe('recreo tetris perfect-clear', () => {
  it('gives the rate of a field in a file, and the orders that fail', () => {
    const field = `4\n${OPENER.join('\n').replaceAll('#', 'X').replaceAll('.', '_')}\n`;
    const cwd = tempFolder({ 'field.txt': field, 'patterns.txt': '# I held\nI, *p4\n' });
    const args = [...COMMAND, 'field.txt', '--patterns-file', 'patterns.txt', '--limit', 2];
    expect(recreo(args, { cwd }).stdout).toMatch(
      /^711 of 840 orders can clear 4 lines: 84.64%\n\n2 of the 129 that cannot:\n(I\w{4}\n){2}$/,
    );
  });

  it('gives the same on any number of threads', () => {
    for (const what of [
      ['-p', 'I,*p4'],
      ['-q', 'itljo'],
    ]) {
      const [one, three] = [1, 3].map((threads) =>
        recreoJson([...COMMAND, OPENER.join('/'), ...what, '--limit', 200, '-t', threads]),
      );
      expect((one.failed ?? one).length).toBeGreaterThan(1);
      expect(three).toEqual(one);
    }
  });

  it("takes the pieces from a fumen's quiz, and prints the keys and a fumen", () => {
    const board = ['#######...', '#########.'];
    const fumen = formatFumen([{ board: [] }, { board, comment: '#Q=[J](O)' }]);
    const { stdout } = recreo([...COMMAND, `https://example.org/?${fumen}`, '--page', 2]);
    expect(stdout).toMatch(/^#{7}JJJ {3}J {2}hold .* hardDrop\n#{9}J\nv115@.*\n\n1 way to clear/);
    expect(parseFumenGame(stdout).options).toMatchObject({ board, queue: 'J' });
  });

  it.each([
    [['-q', 'SSSSS'], 1, /^No way to clear the field/],
    [['-q', 'IIII', '-l', 2], 1, /^recreo: The field takes 5 pieces, and there are only 4.\n$/],
    [['-p', '*!,*!,*!', '-l', 6], 1, /^recreo: .* the limit is 10000000.\n$/],
    [['missing.txt', '-q', 'I'], 1, /^recreo: missing.txt: No such file/],
    [[], 2, /^recreo: Give the pieces with --queue/],
  ])('answers %j with exit code %i', (args, code, message) => {
    const { status, stdout, stderr } = recreo([...COMMAND, ...args]);
    expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(message)]);
  });

  it('is cancelled by Ctrl-C', async () => {
    const { child, finished } = startRecreo([...COMMAND, '-p', 'SZSZSZ,*!,*p3', '-l', 6]);
    await setTimeout(1000);
    child.kill('SIGINT');
    // On a busy machine the signal may come before the search has begun.
    const { status, stdout } = await finished;
    expect([status ?? 130, stdout]).toEqual([130, '']);
  });
});

describe('a text field', () => {
  const read = (text) => parseField(text, 1, { letters: [...'IOTSZJL'], columns: 10 });

  it.each([
    'XXX_____OO\nXXX_____OO',
    '\uFEFF# Two rows\r\n  xxx.....oo  # the top\r\n\r\n###.....OO\r\n',
    '##########\n###.....OO/###.....OO',
  ])('reads %j', (text) => {
    expect(read(text)).toEqual({ board: ['###.....OO', '###.....OO'] });
  });

  it.each([
    ['4\nXXX______', 'Line 2: "XXX______" is not a row of 10 cells'],
    ['My setup\nXXXX______', 'Line 1: "My setup" is not a row'],
    ['XXXX______\n4', 'Line 2: "4" is not a row'],
    ['# Nothing', 'There is no fumen, and no row'],
    ['v115@vhAAg', 'cut short'],
  ])('refuses %j', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
