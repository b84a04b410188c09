import fc from 'fast-check';
import { expect, it } from 'vitest';
import { thrown } from './counter.fixture';
import { decodeText, readLines } from './text';

const TEXT = 'Martí\nañejo\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['a string with a mark', `\uFEFF${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
  ['Latin-1 after a UTF-8 mark', Buffer.from(`\xef\xbb\xbf${TEXT}`, 'latin1')],
  ['UTF-16LE with a mark', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16BE with a mark', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['an ArrayBuffer', new TextEncoder().encode(TEXT).buffer],
])('reads %s', (_, input) => {
  expect(decodeText(input)).toBe(TEXT);
});

it('reads any UTF-8 as the platform does', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(decodeText(Buffer.from(`ab${text}`))).toBe(`ab${text}`.replace(/\r\n?/g, '\n'));
    }),
  );
});

it('refuses what is not a file, half a UTF-16 character, and a file past the limit', () => {
  expect(thrown(() => decodeText(42)).code).toBe('invalid-argument');
  expect(thrown(() => decodeText(utf16('\uFEFFab').subarray(0, 5))).code).toBe('invalid-file');
  expect(thrown(() => decodeText('abcd', 3)).code).toBe('too-large');
});

it('numbers lines as an editor does, without the blank ones around the content', () => {
  expect([...readLines('\n \n a \r\n\nb\t\n\n')]).toEqual([
    { text: ' a', number: 3 },
    { text: '', number: 4 },
    { text: 'b', number: 5 },
  ]);
});

it('keeps a CRLF whole wherever it falls in a long file', () => {
  for (const start of ['', 'a', 'ab']) {
    expect(decodeText(start + 'x\r\n'.repeat(50_000))).toBe(start + 'x\n'.repeat(50_000));
  }
});
