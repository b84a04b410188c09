import * as fs from 'node:fs';
import { join } from 'node:path';
import { GameError } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import { bigWholeNumber, jsonObject, oneOf, positiveNumber, wholeNumber } from './arguments';
import { wantsColor } from './color';
import { tempFolder } from './command.fixture';
import { oneLine } from './errors';
import { checkNotInput, checkWritable, readInput, writeOutput } from './files';

describe('arguments', () => {
  it.each([
    ['0', 0n],
    ['1_000', 1000n],
    ['1e9', 1_000_000_000n],
    ['2.5E3', 2500n],
    ['2^30', 1_073_741_824n],
    ['1e23', 100_000_000_000_000_000_000_000n],
  ])('reads %s exactly', (text, value) => {
    expect(bigWholeNumber(text)).toBe(value);
  });

  it.each(['', '-1', '1.5', '1.25e1', '1,000', '0x10', '7 days', '2^99999999999', '1e99999999999'])(
    'refuses %j as a whole number',
    (text) => expect(() => bigWholeNumber(text)).toThrow('Expected a whole number'),
  );

  it('keeps to ranges, choices and objects', () => {
    expect([wholeNumber(1, 8)('2^3'), positiveNumber()('.5'), oneOf(['es'])('ES')]).toEqual([
      8,
      0.5,
      'es',
    ]);
    expect(() => wholeNumber(1, 8)('9')).toThrow('from 1 to 8');
    expect(() => wholeNumber()('2^53')).toThrow('2^53 - 1');
    expect(() => positiveNumber()('0')).toThrow('above 0');
    expect(() => jsonObject('[]')).toThrow('a JSON object');
  });
});

describe('reading', () => {
  it('takes a file up to the limit', async () => {
    const path = join(tempFolder({ in: 'abcd' }), 'in');
    expect(await readInput(path, (bytes) => bytes.length, 4)).toBe(4);
    await expect(readInput(path, String, 3)).rejects.toThrow(
      `${path}: It is larger than the limit`,
    );
  });

  it("names the file in a parser's error, and leaves a bug as it is", async () => {
    const path = join(tempFolder({ in: '' }), 'in');
    const throwing = (error) => () => {
      throw error;
    };
    const fault = new GameError('invalid-file', 'No.', 3);
    await expect(readInput(path, throwing(fault))).rejects.toThrow(`${path}: Line 3: No.`);
    const bug = new TypeError();
    await expect(readInput(path, throwing(bug))).rejects.toBe(bug);
  });
});

describe('writing', () => {
  it('leaves the old file, and nothing else, when it fails halfway', async () => {
    const folder = tempFolder({ out: 'old' });
    async function* half() {
      yield 'new';
      throw new Error('Halfway');
    }
    await expect(writeOutput(join(folder, 'out'), half())).rejects.toThrow('Halfway');
    expect(fs.readdirSync(folder)).toEqual(['out']);
    expect(fs.readFileSync(join(folder, 'out'), 'utf8')).toBe('old');
  });

  it.skipIf(process.platform === 'win32')('follows a link and keeps the permissions', async () => {
    const folder = tempFolder({ real: 'old' });
    const real = join(folder, 'real');
    const link = join(folder, 'link');
    fs.chmodSync(real, 0o600);
    fs.symlinkSync(real, link);
    await writeOutput(link, 'new');
    expect([fs.readFileSync(real, 'utf8'), fs.statSync(real).mode & 0o777]).toEqual(['new', 0o600]);
  });

  it('knows an input under another name', async () => {
    const folder = tempFolder({ in: 'a', other: 'a' });
    const [input, link, other] = ['in', 'link', 'other'].map((name) => join(folder, name));
    fs.linkSync(input, link);
    await expect(checkNotInput(link, [other, input])).rejects.toThrow('which is an input');
    await expect(checkNotInput(other, [input])).resolves.toBeUndefined();
    await expect(checkNotInput(join(folder, 'new'), [input])).resolves.toBeUndefined();
  });

  it('can tell beforehand that it would fail', async () => {
    await expect(checkWritable(tempFolder())).rejects.toThrow('It is a folder.');
  });
});

it.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: '1' }, false],
  [true, { NO_COLOR: '' }, true],
  [true, { TERM: 'dumb' }, false],
  [false, { FORCE_COLOR: '1' }, true],
])('with a terminal: %s, and %j, uses colour: %s', (isTTY, env, wanted) => {
  expect(wantsColor({ isTTY }, env)).toBe(wanted);
});

it('keeps control characters from a file off the terminal', () => {
  expect(oneLine('a\n  b\x1b[2J\n')).toBe('a b\uFFFD[2J');
});
