import { createSession, dispatch, formatReplay, toReplay } from '@recreo/core';
import { engine } from '@recreo/minesweeper';
import { expect, it } from 'vitest';
import { avf, evf, game, rmv, WIN } from '../../../../packages/minesweeper/src/video/files.fixture';
import { recreo, recreoJson } from '../common/command.fixture';

const analyze = (input, ...flags) => recreo(['minesweeper', 'analyze', '-', ...flags], { input });

it("prints a recording's figures and its guesses", () => {
  // One mine is beside the first 1, and one among the last four cells.
  const script = '0 lc 0,1; 0 lr; 400 lc 0,5; 500 lr; 900 lc 0,0; 1250 lr';
  const lost = game(['*.....*'], script, { ending: 15 });
  expect(analyze(rmv(lost)).stdout.split('\n')).toEqual([
    'Player      Ada',
    'Program     Vienna Minesweeper - Release 4.0.0',
    'Outcome     lost',
    'Time        1.250 s',
    '3BV         0 of 1',
    '3BV/s       0.000',
    'Clicks      3: 3 left, 0 right, 0 chords; 0 wasted',
    'Efficiency  0%',
    'Reveals     0 certain, 1 forced, 1 needless',
    'Survival    37.5% for all the guesses together',
    '',
    '    0.50 s  Reveal at row 1, column 6: forced guess, 25.0% risk.',
    '    1.25 s  Reveal at row 1, column 1: needless guess, 50.0% risk. It lost. Safe: row 1, column 4.',
    '',
  ]);
});

it('prints them as JSON', () => {
  expect(recreoJson(['minesweeper', 'analyze', '-'], { input: evf(WIN) })).toMatchObject({
    format: 'EVF',
    player: 'Ada',
    status: 'won',
    figures: { milliseconds: 2500, threeBV: 3, clicks: { total: 5 } },
    review: { counts: { first: 1, certain: 2 } },
  });
});

it('takes a replay, and says what the budget left uncounted', () => {
  const reveal = (session, column) => dispatch(session, { type: 'reveal', row: 0, column });
  const session = [1, 4].reduce(reveal, createSession(engine, { layout: ['*.....*.*'] }));
  const { stdout } = analyze(formatReplay(toReplay(session)), '--budget', 1);
  expect(stdout).toMatch(/^Outcome +unfinished\n3BV +1 of 2\n/);
  expect(stdout).toMatch(/1 past the --budget\n\n +move 2 +Reveal at row 1, column 5: not counted/);
});

it('takes a game ID as a file or as the argument', () => {
  const { stdout } = recreo(['minesweeper', 'analyze', '5x1:1,0,u80']);
  expect(stdout).toContain('   1 | 50%   1 50%  ok  ok\n');
  expect(analyze('5x1:1,0,u80\n').stdout).toBe(stdout);
});

it('gives a damaged recording or a wrong flag one line', () => {
  expect(analyze(Buffer.from([9, 0, 1])).stderr).toMatch(/^recreo: .* is binary.*\n$/);
  expect(analyze(avf(WIN).subarray(0, 150))).toEqual({
    status: 1,
    stdout: '',
    stderr: 'recreo: standard input: The AVF recording is cut short.\n',
  });
  expect(analyze(avf(WIN), '--variant', 'hex')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/for a position/),
  });
});

it('verifies a recording', () => {
  const verify = (input, ...flags) => recreo(['verify', '-', ...flags], { input });
  expect(verify(avf(WIN)).stdout.split('\n')).toEqual([
    'Valid. The game of minesweeper is won, with a score of 54 in 150 ticks.',
    'Played by Ada in 2.500 s on Minesweeper Arbiter 0.52.3. No checksum of the AVF file was checked.',
    '',
  ]);
  expect(recreoJson(['verify', '-'], { input: evf({ ...WIN, mode: 1 }) }).recording).toEqual({
    format: 'EVF',
    program: '元3.2',
    player: 'Ada',
    milliseconds: 2500,
    assisted: true,
  });
  expect(verify(rmv(WIN).subarray(0, 99))).toMatchObject({
    status: 1,
    stdout: 'Not valid. The RMV recording is cut short.\n',
  });
  expect(verify(rmv(WIN), '--game', 'tetris').status).toBe(1);
});
