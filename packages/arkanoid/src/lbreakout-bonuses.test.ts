// The facts are those of LBreakoutHD 1.1.8: `extras.c`, `gamedefs.h`, `balls.c` and `paddle.c`.
import { readFileSync } from 'node:fs';
import { createRandom } from '@recreo/core';
import { describe, expect, it } from 'vitest';
import {
  effectsOf,
  formatLBreakout,
  formatLevels,
  initialize,
  isHarmful,
  parseLevels,
  serialize,
  step,
  VARIANTS,
  view,
} from '.';
import { ballAt, catching, levelOf, run, scene } from './scene.fixture';
import { autopilot } from './solver';
import { speedOf } from './velocity';

const LETTERS = '012345g-+lsmbwfp?><jdc~!&*}{W';

const pad = (rows) => Array.from({ length: 18 }, (_, i) => (rows[i] ?? '').padEnd(14, '.'));
const setOf = (bricks, bonuses = []) =>
  [
    'Version: 1.00',
    'Level:',
    'Ada',
    'Test',
    'Bricks:',
    ...pad(bricks),
    'Bonus:',
    ...pad(bonuses),
    '',
  ].join('\n');
const levelsOf = (bricks, bonuses) => parseLevels(setOf(bricks, bonuses)).levels;
const nameOf = (letter) => levelsOf([], [letter])[0].bonuses[0].capsule;

const game = (changes = {}) => scene({ variant: VARIANTS.lbreakout, ...changes });
const after = (letters, changes) => catching(game(changes), ...Array.from(letters, nameOf));
const ticksLeft = ({ active, ticks }) => active.map(({ until }) => until - ticks);
const falling = (letters, x = 60) =>
  Array.from(letters, (letter) => ({ x, y: 99, kind: nameOf(letter) }));
const seeds = (length) => Array.from({ length }, (_, seed) => createRandom(seed).state());

/** The ball rises in column 1, and is about to meet row 3. */
const rising = (bricks, bonuses) => ({
  levels: levelsOf(bricks, bonuses),
  balls: [ballAt(48, 81, 0, -5)],
});
const dropped = ({ events }) =>
  events.flatMap(({ type, kind }) => (type === 'capsuleDropped' ? kind : []));

describe('a bonus', () => {
  it.each([
    ['0', 200],
    ['1', 500],
    ['2', 1000],
    ['3', 2000],
    ['4', 5000],
    ['5', 10_000],
  ])('%s scores %i', (letter, score) => {
    expect(after(letter).score).toBe(score);
  });

  it.each([
    ['g', 20],
    ['s', 20],
    ['m', 5],
    ['w', 10],
    ['f', 1],
    ['p', 5],
    ['>', 20],
    ['<', 20],
    ['d', 20],
    ['c', 10],
    ['~', 20],
    ['*', 10],
    ['}', 20],
    ['{', 20],
    ['W', 10],
  ])('%s lasts %i seconds, and a second one adds as many unless it freezes', (letter, seconds) => {
    expect(ticksLeft(after(letter))).toEqual([60 * seconds]);
    expect(ticksLeft(after(letter + letter))).toEqual([letter === 'f' ? 60 : 120 * seconds - 1]);
  });

  it.each(['m*', '*W', 'Wm', '<>', '><', '}{', '{}'])(
    'of %s, the second ends the first',
    (pair) => {
      expect(after(pair).active.map(({ kind }) => kind)).toEqual([nameOf(pair[1])]);
    },
  );

  it('is harmful if it is a malus, or may turn out to be one', () => {
    expect(
      Array.from(LETTERS)
        .filter((letter) => isHarmful(game(), nameOf(letter)))
        .join(''),
    ).toBe('-f?>dc~!{W');
  });

  it('g makes each brick without a bonus drop 1,000 points', () => {
    const drops = (bonus) =>
      dropped(run(after('g', rising(['d', '', '', '.d'], ['', '', '', bonus])), 3));
    expect([drops('..'), drops('.l')]).toEqual([[nameOf('2')], [nameOf('l')]]);
  });

  it.each([
    ['+', 90],
    ['-', 54],
    ['++-', 90],
    ['---', 36],
    ['---+', 54],
    ['+++++++', 180],
  ])('%s leaves the paddle %i wide', (letters, width) => {
    expect(after(letters).paddle.width).toBe(width);
  });

  it('l adds a life', () => {
    expect(after('l').lives).toBe(game().lives + 1);
  });

  it('b sends one more ball up from the paddle', () => {
    const [, added, ...others] = after('b').balls;
    expect([others, added.held, added.vy < 0, Math.abs(added.x - 224) < 36]).toEqual([
      [],
      false,
      true,
      true,
    ]);
  });

  it('s holds the ball, and lets it go as it ends', () => {
    const { state } = run(after('s', { balls: [ballAt(224, 480, 0, 5)] }), 3);
    expect(state.balls[0].held).toBe(true);
    expect(run(catching(state, nameOf('!'))).types).toEqual(['powerUpExpired', 'served']);
  });

  it('p shoots', () => {
    expect(step(after('p'), { type: 'fire' }).shots).toHaveLength(2);
  });

  it('w returns a ball that the paddle misses', () => {
    const { state, types } = run(after('w', { balls: [ballAt(40, 490, 0, 5)] }), 9);
    expect([types, state.balls[0].vy]).toEqual([['wallHit'], -5]);
  });

  it('f stops the paddle', () => {
    const moving = step(after('f'), { type: 'move', direction: 1 });
    expect([59, 60].map((ticks) => run(moving, ticks).state.paddle.x)).toEqual([224, 233]);
  });

  it('m goes through any brick but E, and frees those that were sealed', () => {
    const { state } = run(after('m', rising(['.Ed', '#v#', '.@', '.#'])), 14);
    expect(view(state).bricks.map(({ row, column }) => [row, column])).toEqual([
      [0, 1],
      [0, 2],
      [1, 0],
      [1, 2],
    ]);
    expect(state.balls[0].vy).toBe(5);
    expect(run(after('m', rising(['d', '.#', '#d#', '.#'])), 3).state.bricksLeft).toBe(2);
  });

  it('* breaks a brick at once with those around it, but no wall', () => {
    const left = (middle) =>
      view(run(after('*', rising(['d', '', 'cc#', middle])), 13).state).bricks.length;
    expect([left('.v'), left('.#')]).toEqual([2, 5]);
  });

  it('W leaves the brick whole 4 times in 10', () => {
    const start = after('W', rising(['d', '', '', '.d']));
    const whole = seeds(500).filter(
      (random) => run({ ...start, random }, 3).state.bricksLeft === 2,
    );
    expect(whole.length / 500).toBeCloseTo(0.4, 1);
  });

  it('< and > change the speed until they end', () => {
    const speeds = ['<', '>', '<!0', '><!0'].map((letters) => speedOf(after(letters).balls[0]));
    expect(speeds).toEqual([3.75, 6.25, 5, 5].map((speed) => expect.closeTo(speed)));
  });

  it('c sends the ball off a wall in any direction away from it', () => {
    const start = after('c', { balls: [ballAt(200, 14, 0, -5)] });
    const balls = seeds(40).map((random) => run({ ...start, random }).state.balls[0]);
    expect(balls.every((ball) => ball.vy > 0 && Math.abs(speedOf(ball) - 5) < 1e-9)).toBe(true);
    expect([balls.some(({ vx }) => vx > 4), balls.some(({ vx }) => vx < -4)]).toEqual([true, true]);
  });

  it('d is for the screen to show', () => {
    expect(effectsOf(view(after('d'))).darkness).toBe(true);
  });

  it('~ lets balls and capsules through a paddle that has been still for 200 ms', () => {
    const capsules = [{ x: 224, y: 450, kind: nameOf('0') }];
    const start = after('~', { balls: [ballAt(224, 400, 0, 5)], capsules });
    expect(run(start, 25).types).toEqual(['ballLost', 'lifeLost']);
    const moved = step(run(start, 9).state, { type: 'aim', x: 225 });
    expect(run(moved, 15).types).toEqual(['paddleHit', 'capsuleCaught']);

    let state = start;
    while (state.ticks < 30) state = run(step(state, autopilot(view(state)))).state;
    expect(state.lives).toBe(start.lives);
  });

  it.each([
    ['}', '012345g+lsmbwp<j*}'],
    ['{', '-f>dc~{W'],
  ])('%s draws %s to the paddle', (magnet, drawn) => {
    const { capsules } = run({ ...after(magnet), capsules: falling(LETTERS) }).state;
    expect(
      Array.from(LETTERS)
        .filter((_, i) => capsules[i].x === 62)
        .join(''),
    ).toBe(drawn);
  });

  it('& adds 7 seconds to each that has a time, and ! ends them', () => {
    expect(ticksLeft(after('wp&'))).toEqual([598 + 420, 299 + 420]);
    expect(run(after('wp+!')).state).toMatchObject({ active: [], paddle: { width: 90 } });
  });

  it('j takes each good bonus twice, and does away with the rest', () => {
    const state = after('j', { capsules: falling('0l-?jd') });
    expect(state).toMatchObject({
      score: 400,
      lives: 8,
      capsules: [],
      active: [],
      paddle: { width: 72 },
    });
  });

  it('? is any other but the joker', () => {
    const start = game({ capsules: [{ x: 224, y: 487, kind: nameOf('?') }] });
    const gained = seeds(200).map((random) => run({ ...start, random }).events[1].kind);
    expect(new Set(gained)).toEqual(new Set(Array.from(LETTERS.replace(/[?j]/g, ''), nameOf)));
  });

  it('in a wall falls when an energy ball breaks that', () => {
    expect(dropped(run(after('m', rising(['d', '', '', '.#'], ['', '', '', '.5'])), 3))).toEqual([
      nameOf('5'),
    ]);
  });

  it('on an empty cell falls once, from a brick that grows there', () => {
    const grown = run(game(rising(['d', '', '', '.!'], ['', '', '..5'])), 4).state;
    const shot = (state) => run({ ...state, shots: [{ x: 80, y: 50 }] });
    const first = shot(grown);
    expect(dropped(first)).toEqual([nameOf('5')]);
    expect(dropped(shot({ ...first.state, grid: grown.grid }))).toEqual([]);
  });

  it('falls from every brick of a level that explodes at once', () => {
    const full = (letter) => Array(4).fill(letter.repeat(14));
    const level = rising(['d', ...full('*').slice(1)], ['', ...full('0').slice(1)]);
    expect(
      dropped(run(game({ ...level, levels: [...level.levels, levelOf('R')] }), 110)).length,
    ).toBeGreaterThan(35);
  });
});

describe('a level set', () => {
  const bricks = ['E#abcvxyz*!', 'defghijk', '', 'dddddddddddddd', 'dddddddddddddd', 'd'];
  const text = setOf(bricks, ['55', '', '.+', LETTERS.slice(0, 14), LETTERS.slice(14, 28), 'W']);

  it('keeps every bonus, through our JSON and back', () => {
    const { levels, warnings } = parseLevels(text);
    expect([levels[0].bonuses.length, warnings]).toEqual([32, []]);
    expect(formatLBreakout(parseLevels(formatLevels(levels)).levels)).toBe(text);
  });

  it('gives under the presets the game that it gives with only our six', () => {
    const six = setOf(
      bricks.map((row) => row.replace('E', '#')),
      ['', '', '', '........+ls.b', '.p..<'],
    );
    const start = (set) =>
      serialize(initialize({ seed: 1, rules: 'arcade', levels: parseLevels(set).levels }));
    expect(start(text)).toEqual(start(six));
    expect(start(text).version).toBe(2);
  });

  it('is written with the nearest bonus to a capsule of ours', () => {
    const [brick] = levelOf('R').bricks;
    const written = formatLBreakout([
      { name: 'Test', author: 'Ada', bricks: [{ ...brick, capsule: 'split' }] },
    ]);
    expect(written).toBe(setOf(['d'], ['b']));
  });

  it.each([
    { row: 18 },
    { hits: 5 },
    { points: 1 },
    { powerUp: 'life' },
    { capsule: 'exit' },
    { kind: 'growing', hits: 2 },
  ])('cannot hold a brick with %j', (more) => {
    const level = { name: '', bricks: [{ ...levelOf('R').bricks[0], ...more }] };
    expect(() => formatLBreakout([level])).toThrow(
      expect.objectContaining({ code: 'unsupported' }),
    );
  });

  it('cannot hold levels that need their variant', () => {
    const { levels, variant } = parseLevels(
      readFileSync(new URL('../samples/levels-3.json', import.meta.url)),
    );
    expect(() => formatLBreakout(levels, variant)).toThrow(
      /Level 1: An LBreakout level set cannot hold/,
    );
  });
});
