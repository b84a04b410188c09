import { createRandom, createSession, dispatch, fromReplay, jumpTo, toReplay } from '@recreo/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseVideo, review } from '.';
import { actions, engine } from '..';
import { chord, failure, flag, listNeighbours, reveal } from '../play.fixture';
import { rawvf, WIN } from './files.fixture';

const replayOf = (options, ...moves) =>
  toReplay(moves.reduce(dispatch, createSession(engine, options)));
const last = (layout, ...moves) => review(replayOf({ layout }, ...moves)).moves.at(-1);

it('does not judge the first reveal', () => {
  expect(last(['*.'], reveal(0, 0))).toMatchObject({
    verdict: 'first',
    risk: null,
    exploded: true,
  });
});

it('knows a certain move by the count of mines', () => {
  expect(last(['*....'], reveal(0, 1), reveal(0, 4))).toMatchObject({
    verdict: 'certain',
    risk: 0,
  });
});

it('calls a guess needless while a cell is safe, and shows the nearest', () => {
  expect(last(['*....'], reveal(0, 1), reveal(0, 0))).toMatchObject({
    verdict: 'needless',
    risk: 0.5,
    safest: { row: 0, column: 3, risk: 0 },
    exploded: true,
  });
});

it('calls a guess forced when none is, and shows a better one', () => {
  const { moves, counts, survival } = review(
    replayOf({ layout: ['*.....*'] }, reveal(0, 1), reveal(0, 2)),
  );
  expect(moves[1]).toMatchObject({
    verdict: 'forced',
    risk: 0.5,
    safest: { column: 3, risk: 0.25 },
  });
  expect(counts).toEqual({ first: 1, certain: 0, forced: 1, needless: 0, unknown: 0 });
  expect(survival).toBe(0.5);
});

it('judges a chord by the chance that all its flags are right', () => {
  // Two mines lie among five cells in ten ways.
  const move = last(['*.*', '...'], reveal(0, 1), flag(0, 0), flag(0, 2), chord(0, 1));
  expect(move).toMatchObject({ type: 'chord', verdict: 'forced', exploded: false });
  expect(move.risk).toBeCloseTo(0.9, 12);
});

it('tells where each move is in the replay and in its session', () => {
  const video = parseVideo(rawvf(WIN));
  const progress = [];
  const { moves } = review(video, { onProgress: (done) => progress.push(done) });
  expect(moves.map(({ index, ticks }) => [index, ticks])).toEqual([
    [0, 0],
    [4, 54],
    [8, 150],
  ]);
  expect(progress).toEqual([1 / 9, 5 / 9, 1]);
  const before = jumpTo(fromReplay(engine, video.replay), moves[2].move).state;
  expect(before).toMatchObject({ status: 'playing', ticks: 150 });
});

it('goes on past a position that is over the budget', () => {
  const replay = replayOf({ layout: ['*.....*.*'] }, reveal(0, 1), reveal(0, 5), reveal(0, 3));
  const { moves, survival } = review(replay, { budget: 1 });
  expect(moves.map(({ verdict }) => verdict)).toEqual(['first', 'unknown', 'unknown']);
  expect(survival).toBeNull();
  expect(review(replay, { budget: 0 }).counts.unknown).toBe(2);
  expect(failure(() => review(replay, { budget: -1 }))).toMatch(/^invalid-options/);
});

/** Every set of mines that fits a board, by trying all. */
function fittingLayouts({ board, mines, variant }) {
  const marks = [...board.join('')];
  const around = listNeighbours(board, variant);
  const hidden = marks.flatMap((mark, cell) => ('#F'.includes(mark) ? [cell] : []));
  const choose = (from, count) =>
    count === 0
      ? [[]]
      : from.flatMap((cell, i) =>
          choose(from.slice(i + 1), count - 1).map((rest) => [cell, ...rest]),
        );
  const fits = (laid) =>
    marks.every(
      (mark, cell) =>
        !/\d/.test(mark) || around[cell].filter((n) => laid.includes(n)).length === +mark,
    );
  return { marks, around, hidden, layouts: choose(hidden, mines).filter(fits) };
}

it('agrees with a count of all the layouts, on any board', () => {
  const seen = new Set();
  const variants = fc.constantFrom(
    {},
    { neighbours: 'hex' },
    { neighbours: 'knight' },
    { wrap: true },
  );
  const property = fc.property(fc.nat(), variants, (seed, variant) => {
    const random = createRandom(seed);
    const shape = ['-...', '....', '....', '....'];
    let game = createSession(engine, { shape, mines: 3, seed, firstClick: 'safe', variant });
    while (game.state.status === 'playing') {
      const chords = actions(game.state).filter(({ type }) => type === 'chord');
      const move = random.pick(chords.length > 0 ? chords : actions(game.state));
      game = dispatch(
        game,
        move.type === 'reveal' && random.int(3) === 0 ? flag(move.row, move.column) : move,
      );
    }
    for (const { type, row, column, move, verdict, risk } of review(toReplay(game)).moves.slice(
      1,
    )) {
      const { marks, around, hidden, layouts } = fittingLayouts(jumpTo(game, move).state);
      const cell = row * 4 + column;
      const opened = type === 'chord' ? around[cell].filter((n) => marks[n] === '#') : [cell];
      const fatal = layouts.filter((laid) => opened.some((n) => laid.includes(n))).length;
      const hasSafeCell = hidden.some((n) => layouts.every((laid) => !laid.includes(n)));
      expect(risk).toBeCloseTo(fatal / layouts.length, 12);
      expect(verdict).toBe(fatal === 0 ? 'certain' : hasSafeCell ? 'needless' : 'forced');
      seen.add(`${type} ${verdict}`);
    }
  });
  fc.assert(property, { seed: 26, numRuns: 150 });
  expect(seen.size).toBe(6);
});

it('refuses an onProgress that is no function', () => {
  expect(() => review(parseVideo(rawvf(WIN)), { onProgress: 1 })).toThrow(
    expect.objectContaining({ code: 'invalid-options' }),
  );
});
