import { expect, it } from 'vitest';
import { parseVideo } from '.';
import { initialize, step } from '..';
import { avf, evf, game, mvf, rawvf, rmv } from './files.fixture';

const LAYOUT = ['*..*', '...*', '***.'];
const unfinished = (recorded) => `${rawvf(recorded)}9.000 nonstandard`;

/** The top two rows, and the left clicks, right clicks and chords. */
function outcome(script, write = unfinished, fields = {}) {
  const { replay, clicks } = parseVideo(
    write(game(LAYOUT, script, { summary: 0, ending: 17, ...fields })),
  );
  const { board } = replay.actions.reduce(step, initialize(replay.options));
  return `${board[0]} ${board[1]} ${clicks.left}+${clicks.right}+${clicks.chord}`;
}

const OPEN = '0 lc 0,1; 0 lr';
const FLAGGED = `${OPEN}; 10 rc 0,0; 20 rr`;

it.each([
  ['a reveal is where the button comes up', '0 lc 0,0; 10 lr 0,1', '#1## #### 1+0+0'],
  ['a flag is where the button goes down', `${OPEN}; 10 rc 0,0; 20 rr 1,1`, 'F1## #### 1+1+0'],
  [
    'both buttons chord, left up first',
    `${FLAGGED}; 30 lc 0,1; 40 rc; 50 lr; 60 rr`,
    'F12# 344# 1+1+1',
  ],
  [
    'both buttons chord, right up first',
    `${FLAGGED}; 30 rc 0,1; 40 lc; 50 rr; 60 lr`,
    'F12# 344# 1+1+1',
  ],
  ['a flag runs into a chord', `${OPEN}; 10 rc 0,0; 20 lc 0,1; 30 lr; 40 rr`, 'F12# 344# 1+1+1'],
  ['the middle button chords', `${FLAGGED}; 30 mc 1,1; 40 mr 0,1`, 'F12# 344# 1+1+1'],
  ['Shift and the left button chord', `${FLAGGED}; 30 sc 0,1; 40 lr`, 'F12# 344# 1+1+1'],
  [
    'a held right button makes each left click a chord',
    `${OPEN}; 10 rc; 20 lc; 30 lr; 40 lc; 50 lr; 60 rr`,
    '#1## #### 1+0+2',
  ],
  [
    'the right button plants no flag under the left',
    `${OPEN}; 10 lc 1,1; 20 rc; 30 rr; 40 lr`,
    '#1## #### 1+0+1',
  ],
  ['a left click on a number is no chord', `${FLAGGED}; 30 lc 0,1; 40 lr`, 'F1## #### 2+1+0'],
  [
    'a right click on a number counts, and flags nothing later',
    `${OPEN}; 10 rc; 20 rr 1,1`,
    '#1## #### 1+1+0',
  ],
  [
    'a click beside the board counts',
    `${OPEN}; 10 lc 1,1; 20 lr -1,1; 30 rc; 40 rr`,
    '#1## #### 2+1+0',
  ],
  ['a chord beside the board does not', `${FLAGGED}; 30 mc 0,1; 40 mr 0,4`, 'F1## #### 1+1+0'],
  ['a release without a press is nothing', `${OPEN}; 10 lr 1,1; 20 rr`, '#1## #### 1+0+0'],
  [
    'a flag that came and went before the game is forgotten',
    `0 rc 1,1; 0 rr; 0 rc; 0 rr; ${OPEN}`,
    '#1## #### 1+0+0',
  ],
  [
    'nothing counts after the end',
    `${OPEN}; 10 lc 0,0; 20 lr; 30 lc 1,1; 40 lr`,
    'X1#* ###* 2+0+0',
  ],
])('%s', (_, script, expected) => {
  const write = expected.includes('X') ? rawvf : unfinished;
  expect(outcome(script, write)).toBe(expected);
});

it.each([avf, rmv, mvf, unfinished])(
  'turns a flag into a question mark if they are on (%#)',
  (write) => {
    const script = `${FLAGGED}; 30 rc; 40 rr`;
    expect(outcome(script, write, { marks: true })).toBe('?1## #### 1+2+0');
    expect(outcome(script, write)).toBe('#1## #### 1+2+0');
  },
);

it('follows a switch of question marks in mid-game', () => {
  const twice = (cell) => `50 rc ${cell}; 50 rr; 50 rc; 50 rr`;
  const script = `${OPEN}; ${twice('1,0')}; 50 mt; ${twice('1,1')}; 50 mt; ${twice('1,2')}`;
  expect(outcome(script)).toBe('#1## #?## 1+6+0');
});

it('reveals after a failed chord in Arbiter until 0.44', () => {
  const script = `${OPEN}; 10 lc 1,1; 20 rc; 30 rr; 40 lr`;
  expect(outcome(script, (recorded) => avf(recorded, 44))).toBe('#1## #4## 2+0+1');
  expect(outcome(script, (recorded) => avf(recorded, 45))).toBe('#1## #### 1+0+1');
});

it.each([rmv, evf])('plants the flags from before the game (%#)', (write) => {
  expect(outcome(`0 pf 0,0; 0 pf 0,3; ${OPEN}`, write)).toBe('F1#F #### 1+2+0');
});

it.each([
  `${FLAGGED}; 30 lc 0,1; 40 cc; 50 rr; 60 lr`,
  `${FLAGGED}; 30 rc 0,1; 40 cc; 50 l; 60 r`,
  '0 l 0,1; 0 l; 10 r 0,0; 20 r; 30 m 0,1; 40 m',
])('reads the events of EVF that leave a button unsaid (%#)', (script) => {
  expect(outcome(script, evf)).toBe('F12# 344# 1+1+1');
});

it.each([
  [{}, '30 sc 0,1; 40 lr'],
  [{}, '30 mc 0,1; 40 mr'],
  [{}, '30 lc 0,1; 40 rc; 50 rr'],
  [{ lr: 21 }, '30 sc 0,1; 40 lr'],
  [{ mr: 193 }, '30 mc 0,1; 40 mr'],
  [{ rr: 145 }, '30 lc 0,1; 40 rc; 50 rr'],
])('chords in an AVF with the codes %j by %s', (codes, chord) => {
  const write = (recorded) => avf(recorded, 52, codes);
  expect(outcome(`${FLAGGED}; ${chord}`, write)).toBe('F12# 344# 1+1+1');
});
