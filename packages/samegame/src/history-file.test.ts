import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { game, gameError, remove } from './boards.fixture';
import { formatHistory, initialize, parseHistory } from './index';

const TEXT = readFileSync(new URL('../samples/history-1.txt', import.meta.url), 'utf8');
const HISTORY = { start: game('AAB/ACB', 5), actions: [{ type: 'removeLargest' }, remove(0, 1)] };

it('writes and opens version 1, leaving out refused actions', () => {
  expect(formatHistory({ ...HISTORY, actions: [remove(1, 1), ...HISTORY.actions] })).toBe(TEXT);
  expect(parseHistory(TEXT)).toEqual(HISTORY);
});

it('reads it as an editor may save it', () => {
  expect(
    parseHistory(`\uFEFF\n${TEXT.toLowerCase().replaceAll('\n', '  \r\n').trimEnd()}`),
  ).toEqual(HISTORY);
});

it.each([
  [
    'Score: 6\n.B.',
    'Score: 60\n.B.',
    'Line 8: Step 1 does not follow: the score should be 6, not 60',
  ],
  ['C..', 'D..', 'Line 13: Step 2 does not follow: row 2 should be "C.."'],
  ['...\nC..', 'C..', 'Step 2 does not follow: the board should have 2 rows'],
  ['row 1, column 2', 'row 2, column 1', 'Step 2 does not follow: there is no block'],
  ['row 1, column 2', 'row 0, column 2', 'Step 2 does not follow: that cell is off the board'],
  ['Step 2', 'Step 3', 'Expected "Step 2: remove row R'],
  ['Step 2: remove', 'Step 2: eat', 'Expected "Step 2: remove row R'],
  ['Start', 'Begin', 'Expected "Start"'],
  ['End', '', 'no "End" line'],
  ['End', 'End\nmore', 'nothing after "End"'],
  ['SameGame history 1', '', 'Expected "SameGame history 1"'],
  [TEXT, '', 'Expected "SameGame history 1"'],
])('names the first step at fault (%#)', (from, to, message) => {
  expect(() => parseHistory(TEXT.replace(from, to))).toThrow(gameError('invalid-file', message));
});

it('refuses to read or write past its limits', () => {
  expect(() => parseHistory(TEXT.replace('AAB\n', 'AAB\n'.repeat(2000)))).toThrow(
    gameError('too-large'),
  );
  const start = initialize({ board: Array(1000).fill('AABB'.repeat(250)) });
  expect(() => formatHistory({ start, actions: Array(20).fill(remove(0, 0)) })).toThrow(
    gameError('too-large', 'Save a replay'),
  );
});
