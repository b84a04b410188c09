import { createSession, dispatch, toReplay } from '@recreo/core';
import { expect, it } from 'vitest';
import { figuresOf, parseVideo } from '.';
import { engine } from '..';
import { chord, failure, flag, reveal } from '../play.fixture';
import { game, rawvf, WIN } from './files.fixture';

const replayOf = (options, ...actions) =>
  toReplay(actions.reduce(dispatch, createSession(engine, options)));

it('gives the same figures for a video and for its replay', () => {
  const video = parseVideo(rawvf(WIN));
  const expected = {
    milliseconds: 2500,
    threeBV: 3,
    solved: 3,
    threeBVPerSecond: 1.2,
    clicks: { left: 3, right: 1, chord: 1, total: 5, wasted: 1 },
    efficiency: 0.6,
  };
  expect(figuresOf(video)).toEqual(expected);
  expect(figuresOf(video.replay)).toEqual(expected);
});

it("takes a video's exact time, and its clicks beside the board", () => {
  const video = parseVideo(rawvf(game(['.*.'], '0 lc; 0 lr; 5 lc; 6 lr 5,5; 7 lc 0,2; 1004 lr')));
  expect(figuresOf(video)).toMatchObject({ milliseconds: 1004, clicks: { total: 3, wasted: 1 } });
  expect(figuresOf(video.replay)).toMatchObject({ milliseconds: 1000, clicks: { total: 2 } });
});

// An opening at each end, and one number between the mines.
const layout = ['...*.*...'];

it.each([
  ['nothing', [], 0],
  ['a number at the edge of an opening', [reveal(0, 2)], 0],
  ['an opening', [reveal(0, 0)], 1],
  ['an opening that a flag stopped', [flag(0, 2), reveal(0, 0)], 0],
  ['a lone number and an opening, in a lost game', [reveal(0, 4), reveal(0, 8), reveal(0, 3)], 2],
])('counts what is solved after %s', (_, actions, solved) => {
  expect(figuresOf(replayOf({ layout }, ...actions))).toMatchObject({ threeBV: 3, solved });
});

it('counts a number between two openings for neither until each is open', () => {
  const figures = figuresOf(replayOf({ layout: ['..*', '...', '*..'] }, reveal(0, 0)));
  expect(figures).toMatchObject({ threeBV: 2, solved: 1 });
});

it('goes above 1 in efficiency by a chord', () => {
  const replay = replayOf(
    { layout: ['...', '.*.', '...'] },
    reveal(0, 1),
    flag(1, 1),
    chord(0, 1),
    chord(1, 0),
    reveal(2, 2),
  );
  expect(figuresOf(replay)).toMatchObject({
    solved: 8,
    efficiency: 1.6,
    milliseconds: null,
    threeBVPerSecond: null,
  });
});

it('follows a variant, and counts `start` as a click', () => {
  const options = {
    layout: ['*....-'],
    variant: {
      neighbours: [
        [0, 2],
        [0, -2],
      ],
    },
    start: { row: 0, column: 1 },
  };
  expect(figuresOf(replayOf(options))).toMatchObject({
    threeBV: 2,
    solved: 1,
    clicks: { left: 1, wasted: 0 },
  });
});

it('has nothing to count before the mines are laid', () => {
  expect(figuresOf(replayOf({ difficulty: 'easy', seed: 1 }))).toMatchObject({
    threeBV: 0,
    efficiency: null,
  });
});

it('refuses a replay that does not verify', () => {
  const forged = { ...replayOf({ layout }), status: 'won' };
  expect(failure(() => figuresOf(forged))).toMatch(/^invalid-replay: The replay claims won/);
});
