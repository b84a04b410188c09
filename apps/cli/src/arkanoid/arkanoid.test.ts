import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLevels } from '@recreo/arkanoid';
import { describe, expect, it } from 'vitest';
import { APP, recreo, recreoJson, tempFolder } from '../common/command.fixture';

const SET = join(APP, '../../packages/arkanoid/samples/lbreakout-1.txt');
const { levels, warnings } = parseLevels(readFileSync(SET));

describe('recreo arkanoid convert', () => {
  it('prints JSON with the same levels, and their bonuses', () => {
    const { status, stdout } = recreo(['arkanoid', 'convert', SET]);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ game: 'arkanoid', version: 3 });
    expect(parseLevels(stdout).levels).toEqual(levels);
  });

  it('writes an LBreakout set, and warns on standard error of what that loses', () => {
    const input = '{"variant": {"lives": 2}, "levels": [{"bricks": ["R#"], "bonuses": [".j"]}]}';
    const { stdout, stderr } = recreo(['arkanoid', 'convert', '-', '-f', 'lbreakout'], { input });
    expect(parseLevels(stdout).levels).toEqual(parseLevels(input).levels);
    expect(stdout).toContain('Bonus:\n.j............\n');
    expect(stderr).toBe('recreo: warning: An LBreakout level set holds no variant.\n');
  });

  it('reads standard input and writes a file', () => {
    const cwd = tempFolder();
    const input = readFileSync(SET);
    expect(recreo(['arkanoid', 'convert', '-', '-o', 'out.json'], { cwd, input }).stdout).toBe('');
    expect(parseLevels(readFileSync(join(cwd, 'out.json'))).levels).toEqual(levels);
  });

  it('keeps the variant of a file', () => {
    const path = join(SET, '../levels-2.json');
    const { stdout } = recreo(['arkanoid', 'convert', path]);
    expect(parseLevels(stdout)).toEqual(parseLevels(readFileSync(path)));
  });

  it('does not write over its input', () => {
    const cwd = tempFolder({ set: readFileSync(SET, 'utf8') });
    expect(recreo(['arkanoid', 'convert', 'set', '-o', './set'], { cwd }).stderr).toMatch(
      /overwrite/,
    );
    expect(readFileSync(join(cwd, 'set'))).toEqual(readFileSync(SET));
  });

  it('names the line at fault, and writes nothing', () => {
    const cwd = tempFolder({ bad: readFileSync(SET, 'utf8').replace('k.k', 'k\tk') });
    expect(recreo(['arkanoid', 'convert', 'bad', '-o', 'out.json'], { cwd })).toEqual({
      status: 1,
      stdout: '',
      stderr: 'recreo: bad: Line 7: A tab is no cell; write an empty one as a dot.\n',
    });
    expect(existsSync(join(cwd, 'out.json'))).toBe(false);
  });
});

describe('recreo arkanoid show', () => {
  it('draws each level, without the control characters of its name', () => {
    const drawn = [{ name: 'A\x1b[2J', author: 'Ada', bricks: ['R.2#'] }, { bricks: [] }];
    const { stdout } = recreo(['arkanoid', 'show', '-'], {
      input: JSON.stringify({ levels: drawn }),
    });
    expect(stdout.split('\n')).toEqual([
      'Level 1: A\uFFFD[2J, by Ada (3 bricks)',
      '[RR]  . [22][##]  .   .   .   .   .   .   .   .   .   . ',
      '',
      'Level 2 (0 bricks)',
      '  .   .   .   .   .   .   .   .   .   .   .   .   .   . ',
      '',
    ]);
  });

  it('draws one level, with its warnings alone and in colour if asked', () => {
    const { stdout, stderr } = recreo(['arkanoid', 'show', SET, '-l', 2], {
      env: { FORCE_COLOR: '1' },
    });
    expect(stdout).toMatch(/^Level 2, by Recreo \(12 bricks\)\n.*38;5;77m\[GG\].*\n$/);
    expect(stderr).toBe('');
  });

  it("draws the columns of the file's variant", () => {
    const input = '{"variant": {"columns": 8}, "levels": [{"bricks": ["*+!"]}]}';
    const { stdout } = recreo(['arkanoid', 'show', '-'], { input });
    expect(stdout.split('\n')[1]).toBe('[**][++][!!]  .   .   .   .   . ');
  });

  it('refuses a level that is not there', () => {
    const { status, stderr } = recreo(['arkanoid', 'show', SET, '--level', 3]);
    expect([status, stderr]).toEqual([
      1,
      `recreo: ${SET}: There is no level 3; it has 2 levels.\n`,
    ]);
  });

  it('prints JSON for scripts', () => {
    expect(recreoJson(['arkanoid', 'show', SET])).toEqual({ levels, warnings });
  });
});
