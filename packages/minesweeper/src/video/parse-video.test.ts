import { createRandom, verifyReplay } from '@recreo/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isVideo, parseVideo } from '.';
import { actions, engine, formatMbf, initialize, step } from '..';
import { chord, failure, flag, reveal } from '../play.fixture';
import { avf, evf, game, inEveryFormat, mvf, rawvf, rmv, WIN } from './files.fixture';

const tick = (count) => ({ type: 'tick', count });
const patched = (file, at, ...bytes) =>
  Buffer.from(file).fill(Buffer.from(bytes), at, at + bytes.length);
const refusal = (file) => failure(() => parseVideo(file));

describe.each(inEveryFormat(WIN))('%s', (name, file) => {
  const format = name.split(' ')[0];

  it('gives the game as a replay that verifies', () => {
    const video = parseVideo(file);
    const player = name === 'MVF 75' ? '' : 'Ada';
    expect(video).toMatchObject({ format, player, milliseconds: 2500 });
    expect(video.replay.options).toEqual({ layout: WIN.layout, variant: { clock: true } });
    expect(video.replay.actions).toEqual([
      ...[reveal(3, 3), tick(36), flag(0, 1), tick(18), chord(1, 1)],
      ...[tick(39), reveal(5, 6), tick(57), reveal(7, 7)],
    ]);
    const verdict = verifyReplay(engine, video.replay);
    expect(verdict).toMatchObject({
      valid: true,
      status: 'won',
      result: { score: 54, ticks: 150 },
    });
    expect(video.clicks).toEqual({ left: 3, right: 1, chord: 1 });
    expect(video.path).toContainEqual({ milliseconds: 750, x: 1.5, y: 1.5, buttons: 3 });
  });

  it('is refused as cut short at any length', () => {
    // A text is whole without its last line end, and FreeSweeper's version without its last digit.
    const needed = file.length - Number(format === 'RAWVF' || name === 'AVF 0');
    // The first bytes of an early MVF are a whole MBF.
    const mbfLength = /MVF (7|96)/.test(name) ? 24 : undefined;
    for (let length = 0; length < needed; length++) {
      const expected = length === mbfLength ? /an MBF layout/ : /^invalid-file: .*cut short/;
      expect(refusal(file.subarray(0, length)), `${length} bytes`).toMatch(expected);
    }
  });
});

it('reads back any game in any format', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = createRandom(seed);
    let state = initialize({ rows: 8, columns: 8, mines: 10, seed });
    const script = [];
    const moves = [];
    for (let time = 0; state.status === 'playing'; time += 10 + 10 * random.int(60)) {
      const cell = [random.int(8), random.int(8)];
      const move = time > 0 && random.int(2) ? flag(...cell) : random.pick(actions(state));
      const button = { reveal: 'l', flag: 'r', chord: 'm' }[move.type];
      script.push(`${time} ${button}c ${move.row},${move.column}; ${time} ${button}r`);
      moves.push(move);
      state = step(state, move);
    }
    const ended = state.status === 'won' ? {} : { ending: 15, summary: 0 };
    const recorded = game(state.layout, script.join(';'), ended);
    // This writer of 0.97 always claims a win.
    for (const [name, file] of inEveryFormat(recorded).filter(([name]) => name !== 'MVF 97')) {
      const { replay, milliseconds } = parseVideo(file);
      expect(
        replay.actions.filter(({ type }) => type !== 'tick'),
        name,
      ).toEqual(moves);
      expect(verifyReplay(engine, replay).state.board).toEqual(state.board);
      expect(milliseconds).toBe(recorded.time);
    }
  });
  fc.assert(property, { seed: 26, numRuns: 30 });
});

it.each([
  [avf(WIN), 'Minesweeper Arbiter 0.52.3'],
  [avf(WIN, 0), 'FreeSweeper R10'],
  [rmv(WIN), 'Vienna Minesweeper - Release 4.0.0'],
  [evf(WIN), '元3.2'],
  [evf({ ...WIN, summary: 0xe8 }), '元3.2'],
  [mvf(WIN, 96), 'Minesweeper Clone 0.8 to 0.96'],
  [mvf(WIN, 97), 'Minesweeper Clone 0.97 beta'],
  [Buffer.concat([Buffer.alloc(4), mvf(WIN, 97).subarray(57)]), 'Minesweeper Clone 0.97'],
  [mvf(WIN), 'Minesweeper Clone 2007 release 2'],
  [rawvf(WIN), 'Minesweeper X 1.15'],
])('names the program (%#)', (file, program) => {
  expect(parseVideo(file)).toMatchObject({ program, player: 'Ada' });
});

it('takes the nickname of a player without a name', () => {
  expect(parseVideo(rmv({ ...WIN, player: '' })).player).toBe('nick');
});

it('reads a board that is taller than wide, and cells of another size', () => {
  const tall = game(['..', '..', '..', '.*'], '0 lc 0,0; 0 lr; 1000 lc 3,0; 1000 lr');
  for (const file of [avf(tall), evf(tall), mvf(tall), rmv({ ...tall, pixels: 24 })]) {
    const { replay, path } = parseVideo(file);
    expect(replay).toMatchObject({ options: { layout: tall.layout }, status: 'won' });
    expect(path.at(-1)).toEqual({ milliseconds: 1000, x: 0.5, y: 3.5, buttons: 0 });
  }
});

it("follows RMV's short moves", () => {
  const point = { milliseconds: 50, x: 53 / 16, y: 58 / 16, buttons: 0 };
  expect(parseVideo(rmv(WIN)).path[2]).toEqual(point);
});

describe('the clock', () => {
  it('starts at the first reveal', () => {
    const early = game(['.*.'], '0 rc 0,1; 50 rr; 900 lc 0,0; 1000 lr; 1400 lc 0,2; 1500 lr');
    const { milliseconds, replay, path } = parseVideo(evf({ ...early, time: 500 }));
    expect(replay.actions).toEqual([flag(0, 1), reveal(0, 0), tick(30), reveal(0, 2)]);
    expect([milliseconds, path[0].milliseconds]).toEqual([500, -1000]);
  });

  it('is as the file states, unless its clicks say otherwise', () => {
    expect(parseVideo(avf({ ...WIN, time: 2510 })).milliseconds).toBe(2510);
    expect(parseVideo(avf({ ...WIN, time: 1000 })).milliseconds).toBe(2500);
  });

  it("has FreeSweeper's thousandths", () => {
    const video = parseVideo(avf(game(['.*.'], '0 lc; 0 lr; 123 lc 0,2; 200 lr'), 0));
    expect(video.path[2].milliseconds).toBe(123);
  });

  it('stands still in a game of one click', () => {
    const { milliseconds, replay } = parseVideo(evf(game(['..*'], '0 lc; 80 lr')));
    expect([milliseconds, verifyReplay(engine, replay).valid]).toEqual([0, true]);
  });

  it('never starts in a recording with no event', () => {
    const { replay } = parseVideo(mvf({ ...WIN, events: [] }));
    expect(verifyReplay(engine, replay)).toMatchObject({ valid: true, result: { ticks: 0 } });
  });

  it('runs to the end of a game that was given up', () => {
    const { replay } = parseVideo(rmv(game(['.*.'], '0 lc; 0 lr; 2000 mv 0,1', { ending: 17 })));
    expect(verifyReplay(engine, replay)).toMatchObject({
      status: 'playing',
      result: { ticks: 120 },
    });
  });
});

it.each([rmv, evf, mvf, rawvf])('marks a board that was seen before as assisted (%#)', (write) => {
  expect(parseVideo(write({ ...WIN, mode: 1, header: ['Mode: UPK'] })).replay.assisted).toBe(true);
  expect(parseVideo(write(WIN)).replay).not.toHaveProperty('assisted');
});

it.each([
  [patched(avf(WIN), 0, 60), 'unsupported: The AVF recording is of an unknown version, 0.60.'],
  [patched(rmv(WIN), 5, 3), 'unsupported: The RMV recording is of an unknown version, 3.'],
  [patched(evf(WIN), 0, 5), 'unsupported: The EVF recording is of an unknown version, 5.'],
  [mvf(WIN, 2009), /^unsupported: The MVF recording is of an unknown version, "2009 release 2/],
  [String(rawvf(WIN)).replace('Rev5', 'Rev7'), /^unsupported: Line 1: .* unknown version, "Rev7"/],
  [evf({ ...WIN, mode: 11 }), /^unsupported: .* mode 11/],
  [rmv({ ...WIN, ending: 15 }), /another outcome than its clicks give, by which the game is won/],
  [evf({ ...WIN, events: WIN.events.slice(0, -1) }), /ends before its game does/],
  [rmv({ ...WIN, ending: 8 }), /has an unknown event, 8/],
  [patched(evf(WIN), 6, 9), /claims 9 mines, but its board has 10/],
  [avf({ ...WIN, mines: [[8, 0]] }), /a mine at row 1, column 9, off its board of 8 × 8/],
  [
    mvf({
      ...WIN,
      mines: [
        [1, 0],
        [1, 0],
      ],
    }),
    /two mines at row 1, column 2/,
  ],
  [rmv(game(['*'], '0 lc; 0 lr')), /claims 1 mines on 1 × 1/],
  [new Uint8Array(2 ** 26 + 1), /^too-large: The file has 67108865 bytes/],
  [undefined, /^invalid-argument/],
])('says what is wrong with a file (%#)', (file, message) => {
  expect(refusal(file)).toMatch(message);
});

it('refuses more clicks than a replay can verify', () => {
  const start = String(rawvf(game(['.*.'], '0 lc; 0 lr')));
  expect(refusal(start + '1 mr (0 0)\n'.repeat(200_000))).toMatch(/^too-large: .* 200000 clicks/);
});

it.each([
  [formatMbf(WIN.layout), 'an MBF layout'],
  ['5x1x1\nH1HHH\n', 'a .mine position'],
  ['4x4:3,3,u8000', "a game ID of Simon Tatham's Mines"],
  ['{ "format": "recreo-replay" }', 'JSON, such as a Recreo replay or save'],
])('refuses a neighbouring format by its name (%#)', (file, name) => {
  expect(isVideo(file)).toBe(false);
  expect(refusal(file)).toBe(`invalid-file: This is ${name}, not a recording.`);
});
