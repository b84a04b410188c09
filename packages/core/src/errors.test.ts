import { describe, expect, it } from 'vitest';
import { GameError, show } from './errors';

describe('GameError', () => {
  it('carries a code, and a line only when it has one', () => {
    expect(new GameError('invalid-file', 'Bad.', 3)).toMatchObject({
      name: 'GameError',
      code: 'invalid-file',
      line: 3,
      message: 'Line 3: Bad.',
    });
    expect(new GameError('too-large', 'Big.')).not.toHaveProperty('line');
  });

  it('is told from other values', () => {
    expect(new GameError('impossible', '')).toBeInstanceOf(Error);
    for (const other of [new Error('x'), null, 'text', { code: 'impossible' }]) {
      expect(other instanceof GameError).toBe(false);
    }
  });
});

it.each([
  ['a\nb', '"a\\nb"'],
  ['x'.repeat(99), `"${'x'.repeat(40)}…"`],
  [[1, 2], 'a list of 2'],
  [Object.create(null), 'an object'],
  [() => 1, 'a function'],
  [null, 'null'],
  [NaN, 'NaN'],
  [Symbol('s'), 'Symbol(s)'],
])('shows a value briefly in a message (%#)', (value, text) => {
  expect(show(value)).toBe(text);
});
