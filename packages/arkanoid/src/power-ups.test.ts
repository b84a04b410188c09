import { readFileSync } from 'node:fs';
import { checkEngine } from '@recreo/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cost,
  deserialize,
  effectsOf,
  engine,
  formatLevels,
  initialize,
  isHarmful,
  parseLevels,
  PRESETS,
  serialize,
  step,
  VARIANTS,
  view,
} from '.';
import { ballAt, catching, levelOf, run, scene } from './scene.fixture';
import { autopilot, sample } from './solver';
import { speedOf } from './velocity';

const failure = (code, message) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

/** A game with these power-ups, whose ball falls on a floor that never ends. */
const withPowerUps = (powerUps, changes = {}) =>
  catching(
    scene({
      variant: { powerUps: { ...powerUps, net: { effects: { floor: true } } } },
      ...changes,
    }),
    'net',
  );
const kinds = ({ active }) => active.map(({ kind }) => kind).slice(1);

describe('a power-up', () => {
  const shrink = { ticks: 20, effects: { paddleWidth: 0.5 } };

  it('is in force by its ticks or its group, even with no effect that lasts', () => {
    const powerUps = {
      glow: { ticks: 5, effects: {} },
      bare: { group: 'paddle', effects: { points: 1 } },
    };
    const glowing = catching(withPowerUps(powerUps), 'glow');
    expect(kinds(glowing)).toEqual(['glow']);
    expect(run(glowing, 5).events).toContainEqual({ type: 'powerUpExpired', kind: 'glow' });
    expect(kinds(catching(catching(withPowerUps(powerUps), 'laser'), 'bare'))).toEqual(['bare']);
  });

  it.each(['grow', 'constructor'])('must be one of the rules for isHarmful, unlike %s', (kind) => {
    expect(() => isHarmful(withPowerUps({ shrink }), kind)).toThrow(
      failure('invalid-argument', kind),
    );
  });

  it('acts as its brick breaks, even with no capsules, and ends after its ticks', () => {
    const bricks = [
      { ...levelOf('', '', '.R').bricks[0], powerUp: 'shrink' },
      ...levelOf('R').bricks,
    ];
    const { state, events } = run(
      scene({
        rules: 'classic',
        variant: { powerUps: { shrink } },
        levels: [{ name: '', bricks }],
        balls: [ballAt(48, 55, 0, -5)],
      }),
    );
    expect(events.at(-1)).toEqual({ type: 'powerUpGained', kind: 'shrink' });
    expect(view(state)).toMatchObject({
      paddle: { width: 36 },
      active: [{ kind: 'shrink', until: 21 }],
    });
    expect(run(state, 19).state.paddle.width).toBe(36);
    expect(run(state, 20)).toMatchObject({
      state: { paddle: { width: 72 }, active: [] },
      events: [{ type: 'powerUpExpired', kind: 'shrink' }],
    });
  });

  it('falls by its odds, whatever the order of the keys', () => {
    const drops = (variant) => {
      const start = scene({
        variant,
        levels: [levelOf('R', '', '.R')],
        balls: [ballAt(48, 55, 0, -5)],
      });
      return run(start).state.capsules[0].kind;
    };
    const a = drops({ powerUps: { shrink, tiny: shrink }, capsules: { shrink: 50, tiny: 50 } });
    const b = drops({ powerUps: { tiny: shrink, shrink }, capsules: { tiny: 50, shrink: 50 } });
    expect(b).toBe(a);
    expect(drops({ powerUps: { shrink }, capsules: { shrink: 100 } })).toBe('shrink');
  });

  it('starts its time again, or adds to it if it is cumulative', () => {
    const until = (more) =>
      catching(withPowerUps({ a: { ...shrink, ...more } }), 'a', 'a').active[1].until;
    expect([until({}), until({ cumulative: true })]).toEqual([3 + 20, 2 + 40]);
  });

  it('multiplies its factors with those of others, and ends those of its group', () => {
    const start = withPowerUps({ shrink, wide: { group: 'paddle', effects: { paddleWidth: 4 } } });
    expect(catching(start, 'enlarge', 'shrink').paddle).toMatchObject({
      width: 54,
      power: 'enlarge',
    });
    const replaced = catching(start, 'laser', 'shrink', 'wide');
    expect([kinds(replaced), replaced.paddle.power]).toEqual([['shrink', 'wide'], null]);
    expect(effectsOf(replaced)).toEqual({ floor: true, paddleWidth: 2, ballSpeed: 1 });
  });

  it('replaces ours of the same name', () => {
    const start = withPowerUps({ life: { effects: { points: 7 } } });
    expect(catching(start, 'life')).toMatchObject({ lives: 3, score: 7 });
  });

  it('ends with the life', () => {
    const variant = { powerUps: { a: { effects: { ballSpeed: 2, resize: 2 } } } };
    const falling = catching(scene({ variant, balls: [ballAt(20, 480, 0, 5)] }), 'a');
    const { state } = run(falling, 5);
    expect(state).toMatchObject({ lives: 2, active: [], paddle: { width: 72, size: 0 } });
    expect(speedOf(state.balls[0])).toBeCloseTo(5);
  });

  it('takes neither the last life nor the score below 0', () => {
    const start = withPowerUps({ a: { effects: { lives: -9, points: -500 } } }, { score: 80 });
    expect(catching(start, 'a')).toMatchObject({ lives: 1, score: 0, status: 'playing' });
  });

  it('splits a ball into as many directions, and adds balls up to twelve', () => {
    const start = withPowerUps({
      five: { effects: { split: 5 } },
      more: { effects: { balls: 9 } },
    });
    expect(new Set(catching(start, 'five').balls.map(({ vx }) => vx)).size).toBe(5);
    expect(catching(start, 'five', 'more').balls).toHaveLength(12);
  });

  it('raises the top speed with the speed', () => {
    const start = withPowerUps(
      { a: { effects: { ballSpeed: 2 } } },
      { balls: [ballAt(224, 440, 0, 8.5)] },
    );
    expect(run(catching(start, 'a'), 4).state.balls[0].vy).toBeCloseTo(-17);
  });

  it.each([
    [{ lives: 1, floor: true }, false],
    [{ ballSpeed: 0.5, paddleWidth: 2, frozen: false }, false],
    [{ lives: -1 }, true],
    [{ points: -1, laser: true }, true],
    [{ random: ['life', 'split'] }, false],
    [{ random: ['life', 'shrink'] }, true],
    [{ drops: 'shrink' }, true],
  ])('with %j is harmful: %s', (effects, harmful) => {
    expect(isHarmful(withPowerUps({ shrink, a: { effects } }), 'a')).toBe(harmful);
  });

  it('is avoided by the autopilot if it is harmful, and else fetched', () => {
    const isCaught = (effects, x) => {
      const capsules = [{ x, y: 440, kind: 'a' }];
      let state = scene({
        variant: { powerUps: { a: { effects } } },
        capsules,
        balls: [ballAt(224, 280, 0, 5)],
      });
      while (state.ticks < 45) state = run(step(state, autopilot(view(state)))).state;
      expect(state.balls[0].vy).toBeLessThan(0);
      return state.active.length > 0;
    };
    expect([isCaught({ darkness: true }, 224), isCaught({ floor: true }, 150)]).toEqual([
      false,
      true,
    ]);
  });
});

it.each([
  [{ a: { effects: { fly: true } } }, /variant\.powerUps\.a\.effects has no field "fly"/],
  [{ a: {} }, /variant\.powerUps\.a\.effects must be an object/],
  [{ a: { effects: { paddleWidth: 0 } } }, /a\.effects\.paddleWidth must be a number from 0\.25/],
  [{ a: { ticks: 0, effects: {} } }, /a\.ticks/],
  [{ a: { letter: 'long', effects: {} } }, /a\.letter/],
  [{ a: { color: 'url(x)', effects: {} } }, /a\.color/],
  [{ a: { effects: { drops: 'b' } } }, /a\.effects\.drops must be one of/],
  [{ a: { effects: { random: ['a'] } } }, /a\.effects\.random must be others that are not random/],
  [{ a: undefined }, /variant\.powerUps\.a\.effects must be an object/],
  [{ constructor: { effects: {} } }, /A name in variant\.powerUps/],
  [JSON.parse('{"__proto__": {"effects": {}}}'), /A name in variant\.powerUps/],
  [Object.fromEntries(Array.from({ length: 58 }, (_, i) => [i, { effects: {} }])), /up to 57 new/],
  [[], /variant\.powerUps must be an object/],
])('refuses the power-ups %#', (powerUps, message) => {
  expect(() => initialize({ seed: 1, variant: { powerUps } })).toThrow(
    failure('invalid-options', message),
  );
});

it.each([
  [{ variant: { capsules: { shrink: 1 } } }, /variant\.capsules has no field "shrink"/],
  [{ brick: { capsule: 'shrink' } }, /Level 1: Brick 1: capsule must be one of/],
  [{ brick: { powerUp: 'toString' } }, /Level 1: Brick 1: powerUp must be one of/],
  [{ brick: { solid: true } }, /solid must be one of false/],
  [{ bonuses: [{ row: 0, column: 0 }] }, /Level 1: Bonus 1: capsule/],
  [{ bonuses: Array(2).fill({ row: 0, column: 0, capsule: 'a' }) }, /Another bonus/],
])('refuses %j', ({ variant, brick, bonuses }, message) => {
  const levels = [{ name: '', bricks: [{ ...levelOf('R').bricks[0], ...brick }], bonuses }];
  expect(() => initialize({ seed: 1, variant, levels })).toThrow(
    failure('invalid-options', message),
  );
});

it.each([
  [{ active: [{ kind: 'nothing', until: null }] }, /active\[0\]\.kind/],
  [{ active: [{ kind: 'floor', until: 0 }] }, /active\[0\]\.until/],
  [{ active: [{ kind: 'floor', until: null }] }, /power-ups in force/],
  [{ paddle: { power: 'laser' } }, /power-ups in force/],
  [{ paddle: { size: 1 } }, /wrong width/],
  [{ bonuses: [{ row: 0, column: 0, capsule: 'nothing' }] }, /A bonus/],
])('refuses a save with %j', (changes, message) => {
  const saved = serialize(scene({ variant: VARIANTS.lbreakout, ...changes }));
  expect(() => deserialize(saved)).toThrow(failure('invalid-save', message));
});

it('charges for the balls and the work that power-ups bring', () => {
  const tick = (variant) =>
    cost(initialize({ seed: 1, rules: 'arcade', variant }), { type: 'tick' });
  expect(tick(PRESETS.arcade)).toBe(3);
  expect(tick({ powerUps: { a: { effects: { balls: 1 } } } })).toBeGreaterThan(12);
});

it('opens a level file with power-ups, and writes it back', () => {
  const set = parseLevels(readFileSync(new URL('../samples/levels-3.json', import.meta.url)));
  expect(set.levels[0].bricks).toContainEqual({
    row: 4,
    column: 2,
    color: 'green',
    hits: 1,
    powerUp: 'safetyNet',
  });
  expect(set.levels[0].bonuses).toEqual([
    { row: 2, column: 3, capsule: 'drill' },
    { row: 2, column: 10, capsule: 'points10000' },
    { row: 5, column: 6, capsule: 'drill' },
  ]);
  const text = formatLevels(set.levels, set.variant);
  expect([JSON.parse(text).version, parseLevels(text)]).toEqual([3, set]);
  expect(() => parseLevels(text.replace('"bonusLegend"', '"legend": {}, "x"'))).toThrow(/"x"/);
  expect(() => parseLevels('{"levels": [{"bricks": [], "bonuses": [".X"]}]}')).toThrow(
    /"X" in row 1, column 2 is not a bonus/,
  );
});

describe('under random power-ups', () => {
  const name = fc.constantFrom('a', 'b', 'c', 'catch', 'laser', 'split');
  const between = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((n) => n / 4);
  const switches = [
    'catch',
    'laser',
    'frozen',
    'ghost',
    'floor',
    'through',
    'explosive',
    'chaos',
    'darkness',
    'exit',
  ];
  const effects = fc.record(
    {
      ...Object.fromEntries(switches.map((key) => [key, fc.boolean()])),
      points: fc.integer({ min: -99, max: 99 }),
      lives: fc.integer({ min: -1, max: 2 }),
      balls: fc.integer({ min: 1, max: 3 }),
      split: fc.integer({ min: 2, max: 6 }),
      slowDown: between(0.25, 1),
      resize: fc.integer({ min: -8, max: 8 }),
      time: fc.integer({ min: -50, max: 50 }),
      collect: fc.integer({ min: 1, max: 4 }),
      paddleWidth: between(0.25, 4),
      ballSpeed: between(0.25, 2),
      weak: between(0, 1),
      magnet: fc.constantFrom('helpful', 'harmful'),
      drops: name,
    },
    { requiredKeys: [] },
  );
  const powerUp = fc.record(
    {
      effects,
      ticks: fc.integer({ min: 1, max: 99 }),
      cumulative: fc.boolean(),
      group: fc.constantFrom('paddle', 'x'),
    },
    { requiredKeys: ['effects'] },
  );
  const options = fc
    .tuple(
      fc.record({
        a: powerUp,
        b: powerUp,
        c: fc.constant({ effects: { random: ['a', 'b', 'slow'] } }),
      }),
      fc.array(fc.stringMatching(/^[.RR2#*+!]{8}$/), { minLength: 3, maxLength: 5 }),
      fc.array(name, { minLength: 5, maxLength: 9 }),
      fc.constantFrom(16, 72, 256),
    )
    .map(([powerUps, rows, names, paddleWidth]) => {
      const at = (i) => names[i % names.length];
      const { bricks } = levelOf('', ...rows, 'RRRRRRRR');
      const level = {
        name: '',
        bricks: bricks.map((brick, i) => ({ ...brick, [i % 2 ? 'capsule' : 'powerUp']: at(i) })),
        bonuses: names.map((capsule, i) => ({ row: i % 8, column: i >> 1, capsule })),
      };
      const variant = { columns: 8, rows: 8, lives: 9, paddleWidth, powerUps };
      return { rules: 'arcade', variant, levels: [level, level] };
    });

  it('the contract holds', () => {
    for (const each of fc.sample(options, { seed: 1, numRuns: 3 }))
      checkEngine(engine, {
        options: (seed) => ({ ...each, seed }),
        games: 1,
        moves: 60,
        isolation: true,
      });
  });

  it('every state can be saved, and sampled from its view', () => {
    const property = fc.property(options, fc.nat(), (each, seed) => {
      let state = initialize({ ...each, seed });
      for (let turn = 0; turn < 40 && state.status === 'playing'; turn++) {
        state = run(step(state, autopilot(view(state))), 1 + (turn % 13)).state;
        const saved = serialize(state);
        expect(JSON.stringify(serialize(deserialize(saved)))).toBe(JSON.stringify(saved));
      }
      expect(view(sample(view(state), 1))).toEqual(view(state));
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });
});
