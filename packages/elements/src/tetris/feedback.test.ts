import { expect, it } from 'vitest';
import { describeLock } from './feedback';
import { LABELS } from './labels';

const wording = { labels: () => LABELS, formatNumber: (n) => n.toLocaleString('en') };

const locked = (points, spin = 'none', piece = 'T') => ({ type: 'locked', piece, points, spin });
const cleared = (lines, bonuses = {}) => ({
  type: 'cleared',
  rows: Array(lines),
  combo: 0,
  backToBack: false,
  perfect: false,
  ...bonuses,
});

it.each([
  [[locked(0)], []],
  [[locked(100, 'mini', 'S')], ['Mini S-spin', '+100']],
  [[locked(400, 'full')], ['T-spin', '+400']],
  [
    [locked(200, 'mini'), cleared(1)],
    ['Mini T-spin Single', '+200'],
  ],
  [
    [
      locked(4500),
      cleared(4, { combo: 2, backToBack: true, perfect: true }),
      { type: 'levelUp', level: 2 },
    ],
    ['Tetris!', '+4,500', 'Back to back', 'Combo 2', 'Perfect clear!', 'Level 2'],
  ],
  [[locked(100), cleared(1), locked(0)], []],
])('puts the last lock into words (%#)', (events, words) => {
  expect(describeLock(events, wording)).toEqual(words);
});
