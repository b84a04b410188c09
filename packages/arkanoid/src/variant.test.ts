import { createRandom } from '@recreo/core';
import { checkEngine } from '@recreo/core/testing';
import { describe, expect, it } from 'vitest';
import {
  cost,
  deserialize,
  engine,
  FIELD,
  initialize,
  levelToText,
  PRESETS,
  rulesOf,
  serialize,
  step,
  toText,
  VARIANTS,
  view,
} from '.';
import { boxOf, overlaps } from './collision';
import { ballAt, levelOf, run, scene } from './scene.fixture';
import { autopilot } from './solver';
import { speedOf } from './velocity';

const start = (variant, rules = 'arcade') => initialize({ seed: 1, rules, variant });
const capsuleOver = (kind, y = 487) => [{ x: 224, y, kind }];

describe('a variant', () => {
  it.each(['classic', 'arcade'])('that writes out the %s preset plays as it does', (rules) => {
    const play = (state) => [{ type: 'fire' }, { type: 'tick', count: 900 }].reduce(step, state);
    const other = rules === 'classic' ? 'arcade' : 'classic';
    const levels = [levelOf('RRRRRRRRRRRRRR', 'GGGGGGGGGGGGGG')];
    const written = play(initialize({ seed: 3, rules: other, variant: PRESETS[rules], levels }));
    const plain = play(initialize({ seed: 3, rules, levels }));
    expect({ ...written, rules, variant: undefined }).toEqual(plain);
  });

  it('travels in the state and the view, and is absent without one', () => {
    const state = JSON.parse(JSON.stringify(start({ lives: 5 })));
    expect(view(state)).toMatchObject({ variant: { lives: 5 }, lives: 5, field: FIELD });
    expect(rulesOf(view(state))).toEqual({ ...PRESETS.arcade, lives: 5 });
    expect(rulesOf({ ...state, rules: 'classic' }).topSpeed).toBe(6.5);
    expect([start(undefined), view(start(undefined))].some((it) => 'variant' in it)).toBe(false);
  });

  it('sets the field by its grid', () => {
    const state = start({ columns: 18, rows: 10 });
    expect(view(state).field).toMatchObject({ width: 576, height: 288, paddleTop: 271 });
    expect(state).toMatchObject({ paddle: { x: 288 }, balls: [{ y: 266 }] });
    expect(
      toText(state)
        .split('\n')
        .slice(1)
        .map(({ length }) => length),
    ).toEqual(Array(19).fill(74));
    const { events } = run({ ...state, balls: [ballAt(569, 270, 4, 4)] }, 4);
    expect(events.slice(0, 2)).toMatchObject([
      { type: 'wallHit', x: 571 },
      { type: 'ballLost', y: 283 },
    ]);
  });

  it('centres the built-in levels, or crops them', () => {
    const lastRow = (variant) =>
      levelToText(view(start(variant, 'classic')))
        .split('\n')
        .at(-1);
    expect(lastRow({ columns: 18 })).toBe('...CC.BB..BB.CC');
    expect(lastRow({ columns: 8, rows: 8 })).toBe('ORRPPRRO......');
  });

  it('leaves something to break in every built-in level, however small its grid', () => {
    for (const [rules, count] of [
      ['classic', 2],
      ['arcade', 12],
    ]) {
      for (let size = 0; size < 49 * count; size++) {
        const variant = { columns: 8 + (size % 7), rows: 8 + (Math.floor(size / 7) % 7) };
        const level = Math.floor(size / 49);
        expect(initialize({ seed: 1, rules, variant, level }).bricksLeft).toBeGreaterThan(0);
      }
    }
  });

  it("sets the paddle's speed and width, which never passes the field's", () => {
    const moved = step(start({ paddleSpeed: 2.5, paddleWidth: 40 }), {
      type: 'move',
      direction: 1,
    });
    expect(run(moved, 4).state.paddle).toMatchObject({ x: 234, width: 40 });
    const enlarged = (variant) =>
      run(scene({ variant, capsules: capsuleOver('enlarge'), balls: [ballAt(99, 99, 0, 5)] })).state
        .paddle.width;
    expect([{ paddleWidth: 40 }, { paddleWidth: 256, columns: 9 }].map(enlarged)).toEqual([
      60, 288,
    ]);
  });

  it("sets the ball's speeds", () => {
    const variant = { serveSpeed: 2, speedUp: 1, topSpeed: 4.5 };
    const returned = (vy) =>
      speedOf(run(scene({ variant, balls: [ballAt(224, 489, 0, vy)] })).state.balls[0]);
    expect(speedOf(start(variant).balls[0])).toBeCloseTo(2);
    expect([2, 4].map(returned)).toEqual([3, 4.5]);
    const slowed = run(
      scene({ variant, capsules: capsuleOver('slow'), balls: [ballAt(9, 99, 0, 2)] }),
    );
    expect(speedOf(slowed.state.balls[0])).toBe(2);
  });

  it('sets the odds of the capsules, or takes them away', () => {
    const held = { name: '', bricks: [{ ...levelOf('R').bricks[0], capsule: 'life' }] };
    const dropped = (capsules, level) =>
      run(
        scene({ variant: { capsules }, levels: [level], balls: [ballAt(16, 23, 0, -5)] }),
      ).events.find(({ kind }) => kind)?.kind;
    expect(dropped({ laser: 100 }, levelOf('R'))).toBe('laser');
    expect([dropped({}, levelOf('R')), dropped({}, held), dropped(null, held)]).toEqual([
      undefined,
      'life',
      undefined,
    ]);
  });

  it('keeps more than nine lives when another is caught', () => {
    expect(
      run(scene({ variant: { lives: 20 }, lives: 19, capsules: capsuleOver('life') })).state.lives,
    ).toBe(20);
  });

  it('costs more on a large grid, with a fast ball or with bricks of a kind', () => {
    expect(cost(scene({ levels: [levelOf('R'), levelOf('*')] }), { type: 'tick' })).toBe(7);
    const costOf = (variant) => cost(start(variant), { type: 'tick' });
    expect(costOf({ columns: 48, rows: 48 })).toBeGreaterThan(costOf({}));
    expect(costOf({ topSpeed: 16 })).toBeGreaterThan(costOf({}));
  });

  it.each([
    [null, /variant must be an object/],
    [{ colums: 18 }, /"colums"/],
    [{ columns: 49 }, /variant\.columns .* 8 to 48/],
    [{ rows: 1e9 }, /variant\.rows/],
    [{ lives: 0 }, /variant\.lives/],
    [{ paddleSpeed: NaN }, /variant\.paddleSpeed/],
    [{ serveSpeed: 9 }, /variant\.serveSpeed, up to topSpeed, .* 8\.5, not 9/],
    [{ capsules: { bomb: 1 } }, /"bomb"/],
    [{ capsules: { slow: 60, life: 41 } }, /sum of variant\.capsules/],
  ])('is refused if it is %j', (variant, message) => {
    const error = { code: 'invalid-options', message: expect.stringMatching(message) };
    expect(() => start(variant)).toThrow(expect.objectContaining(error));
  });

  it.each(Object.entries(VARIANTS))('called %s fits both presets', (_, variant) => {
    for (const rules of ['classic', 'arcade'])
      expect(rulesOf(start(variant, rules))).toMatchObject(variant);
  });
});

describe('on random variants', () => {
  /** Each number is as likely at one of its limits as between them. */
  function randomOptions(seed) {
    const random = createRandom(seed);
    const between = (min, max) =>
      random.pick([min, max, min + random.int(max - min), min + random.int(max - min)]);
    const topSpeed = between(1, 16);
    const variant = {
      columns: between(8, 48),
      rows: between(8, 48),
      lives: between(1, 99),
      paddleWidth: between(16, 256),
      paddleSpeed: between(1, 64),
      serveSpeed: Math.max(1, topSpeed - random.int(3)),
      speedUp: random.float(),
      topSpeed,
      slowSpeed: between(1, 16),
      capsules: random.pick([
        null,
        { slow: 15, enlarge: 15, catch: 15, split: 25, laser: 25, life: 5 },
      ]),
    };
    const row = () => Array.from({ length: 8 }, () => random.pick('..R2#*+!')).join('');
    const level = () =>
      levelOf(...Array(variant.rows - 4).fill(''), row(), row(), row(), 'R*+!R*+!');
    return { seed, rules: random.pick(['classic', 'arcade']), variant, levels: [level(), level()] };
  }

  it('the contract holds', () => {
    checkEngine(engine, { options: randomOptions, games: 6, moves: 40, isolation: true });
  });

  it('a ball stays in the field and out of the bricks, and every state can be saved', () => {
    for (let seed = 0; seed < 25; seed++) {
      let state = initialize(randomOptions(seed));
      for (let tick = 0; tick < 600 && state.status === 'playing'; tick++) {
        state = step(step(state, autopilot(view(state))), { type: 'tick' });
        const { balls, bricks, field } = view(state);
        const isAstray = (ball) =>
          Math.min(ball.x, field.width - ball.x, ball.y) < 5 - 1e-9 ||
          bricks.some((brick) => overlaps(ball, boxOf(brick)));
        if (balls.some(isAstray)) throw new Error(`Seed ${seed}, tick ${tick}: a ball is astray.`);
        if (tick % 150 === 149) expect(deserialize(serialize(state))).toEqual(state);
      }
    }
  });
});
