import { expect, it } from 'vitest';
import { formatTime, pickLanguage, useLanguage } from './language';

it.each([
  [[undefined, 'fr-FR', 'CA-es', 'en'], 'ca'],
  [['es-419'], 'es'],
  [['constructor', 'de'], 'en'],
])('picks a language from %j', (tags, expected) => {
  expect(pickLanguage(tags)).toBe(expected);
});

it.each([
  ['en', 0, 0, '0:00'],
  ['en', 59.999, 1, '0:59.9'],
  ['en', 65.3, 2, '1:05.30'],
  ['es', 3723.5, 1, '62:03,5'],
])('in %s, writes %d seconds as a clock does', (code, seconds, decimals, expected) => {
  useLanguage(code);
  expect(formatTime(seconds, decimals)).toBe(expected);
});
