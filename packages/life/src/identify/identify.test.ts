import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { requirement } from '../../../../tests/support/requirements.js';
import { failureOf } from '../failure.fixture';
import { CLASSICS, identify, initialize, parsePattern, step, toText } from '../index';
import { OBJECT_NAMES } from './naming';

const of = (pattern, options = {}, limit?) => identify(initialize({ pattern, ...options }), limit);
const STILL = { x: 0, y: 0 };

/** The objects whose codes draw them. */
const DRAWN = Object.entries(OBJECT_NAMES).filter(([apgcode]) => apgcode.startsWith('x'));

describe('identify', () => {
  it.each([
    ['2o$2o!', 'stillLife', 1, STILL, 'xs4_33'],
    ['b2o$o2bo$bobo$2bo!', 'stillLife', 1, STILL, 'xs7_2596'],
    ['3o!', 'oscillator', 2, STILL, 'xp2_7'],
    [CLASSICS.pulsar, 'oscillator', 3, STILL, 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'],
    [CLASSICS.pentadecathlon, 'oscillator', 15, STILL, 'xp15_4r4z4r4'],
    [CLASSICS.glider, 'spaceship', 4, { x: 1, y: 1 }, 'xq4_153'],
    [CLASSICS.spaceship, 'spaceship', 4, { x: -2, y: 0 }, 'xq4_6frc'],
  ])('knows %s', (pattern, kind, period, displacement, apgcode) => {
    const name = OBJECT_NAMES[apgcode];
    expect(of(pattern)).toEqual({ kind, after: 0, period, displacement, apgcode, name });
  });

  it.each(DRAWN)('opens %s, the %s, and gives the same code', (apgcode) => {
    expect(of(apgcode)).toMatchObject({ after: 0, apgcode });
  });

  it('says when a pattern dies or settles', () => {
    expect(of('!')).toEqual({ kind: 'dies', after: 0 });
    expect(of(CLASSICS.diehard)).toEqual({ kind: 'dies', after: 130 });
    expect(of('4o!')).toMatchObject({ name: 'beehive', after: 2 });
    expect(of('10o!')).toMatchObject({ name: 'pentadecathlon', after: 2 });
  });

  it.each([
    [CLASSICS.diehard, 130],
    [CLASSICS.pentadecathlon, 15],
    ['10o!', 17],
    ['2o$2o!', 1],
  ])('needs exactly as many generations as %s takes: %i', (pattern, needed) => {
    expect(of(pattern, {}, { maxGenerations: needed - 1 })).toEqual({ kind: 'unknown' });
    expect(of(pattern, {}, { maxGenerations: needed })).toEqual(of(pattern));
  });

  it('follows a glider across the seams of a torus, and into a corner between dead edges', () => {
    const start = initialize({ pattern: CLASSICS.glider, width: 9, height: 8, wrap: true });
    for (let count = 0; count < 36; count += 5) {
      const found = identify(step(start, { type: 'tick', count }));
      expect(found).toMatchObject({
        after: 0,
        period: 4,
        displacement: { x: 1, y: 1 },
        name: 'glider',
      });
    }
    expect(of(CLASSICS.glider, { width: 8, height: 8 })).toMatchObject({ name: 'block' });
  });

  it.each([
    ['needs its torus', '8o2$8o!', { rule: 'B3/S23:T8,4' }, 'stillLife'],
    ['has B0', '!', { rule: 'B0/S:T4,4' }, 'oscillator'],
    ['has three states', 'x = 2, y = 2, rule = /2/3\n2A$2B!', {}, 'spaceship'],
    ['is very wide', '2o2000b2o$2o2000b2o!', {}, 'stillLife'],
  ])('gives no apgcode to an object that %s', (_, pattern, options, kind) => {
    const found = of(pattern, options);
    expect([found.kind, found.apgcode]).toEqual([kind, undefined]);
  });

  it('turns an object only in the ways that its rule allows', () => {
    // Each cell copies its northern neighbour, so the pattern slides south as it is.
    const found = of('3o$2bo!', { rule: 'MAPAAD//w' });
    expect(found).toMatchObject({ period: 1, displacement: { x: 0, y: 1 }, apgcode: 'xq1_113' });
  });

  it('gives a code that opens as the same object, whatever its gaps', () => {
    const cell = fc.record({ x: fc.nat(99), y: fc.nat(30) });
    const rule = 'B/S012345678';
    const check = (cells) => {
      const { apgcode } = identify(step(initialize({ rule }), { type: 'set', cells }));
      const turned = cells.map(({ x, y }) => ({ x: -y, y: x }));
      expect(identify(step(initialize({ rule }), { type: 'set', cells: turned })).apgcode).toBe(
        apgcode,
      );
      expect(of(apgcode, { rule }).apgcode).toBe(apgcode);
    };
    fc.assert(fc.property(fc.array(cell, { minLength: 1 }), check), { numRuns: 20 });
  });

  it('refuses a bad limit', () => {
    expect(failureOf(() => of('o!', {}, { maxGenerations: -1 }))).toMatch(/^invalid-options/);
  });
});

describe('a pattern that grows', () => {
  it('is a gun if it stays where it is', () => {
    expect(of(CLASSICS.gosperGun, {}, { maxGenerations: 200 })).toEqual({
      kind: 'unknown',
      growth: 'gun',
      after: 0,
      period: 30,
      displacement: STILL,
      apgcode: 'yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03',
    });
  });

  it('is a puffer if it moves, with twice the period of its population if it flips', () => {
    // Paul Callahan's ten cells.
    const found = of('6bo$4bob2o$4bobo$4bo$2bo$obo!');
    const name = 'block-laying switch engine';
    expect(found).toMatchObject({ growth: 'puffer', period: 288, name });
    expect(Object.values(found.displacement).map(Math.abs)).toEqual([24, 24]);
    expect(found.after).toBeGreaterThan(0);
  });

  it('may stretch a line, and has no apgcode with more than two states', () => {
    // A cell is born south of a live one, and none dies.
    const found = of('o!', { rule: 'MAPDw///w/3' }, { maxGenerations: 40 });
    expect(found).toMatchObject({ growth: 'puffer', period: 1, displacement: { x: 0, y: 1 } });
    expect(found.apgcode).toBeUndefined();
  });

  it.each([
    ['has not run for three periods', CLASSICS.gosperGun, {}, 80],
    ['is chaos', CLASSICS.acorn, {}, 300],
    ['fills the plane', 'o!', { rule: 'B12345678/S012345678' }, 60],
    ['grows at both ends', 'o!', { rule: 'B1e/S012345678' }, 60],
    ['is on a grid', CLASSICS.gosperGun, { width: 300, height: 300 }, 200],
  ])('is unknown if it %s', (_, pattern, options, maxGenerations) => {
    expect(of(pattern, options, { maxGenerations })).toEqual({ kind: 'unknown' });
  });
});

describe('an apgcode', () => {
  it.each([
    ['xq4_153', 'OOO\n..O\n.O.'],
    [' XQ4_153\n', 'OOO\n..O\n.O.'],
    ['xs4_1w1x1y11', 'O..O...O.....O'],
    ['xs2_gz1', 'O\nO'],
    ['xs0_0', ''],
  ])('%j draws its cells', (pattern, text) => expect(toText(initialize({ pattern }))).toBe(text));

  it('may come as the address of its page, with the rule', () => {
    expect(parsePattern('https://example.org/object/xp2_7/b36s23').rule).toBe('B36/S23');
  });

  it.each([
    ['xs7_259', /^invalid-file: Line 1: .* 7 cells, but draws 5/],
    ['xp2_7\nxs4_33', /^invalid-file: Line 2: Expected one apgcode/],
    ['xq1_3_03', /^unsupported: .* more than two states/],
    ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', /^unsupported: .* Catagolue/],
  ])('%j is refused', (text, failure) =>
    expect(failureOf(() => parsePattern(text))).toMatch(failure),
  );
});

const lexicon = requirement('The Life Lexicon (Debian: golly)', '/usr/share/golly/Help/Lexicon');

describe.runIf(lexicon)("the Life Lexicon's picture", () => {
  const TERMS = {
    eater: 'eater1',
    'figure eight': 'figure-8',
    'lightweight spaceship': 'LWSS',
    'middleweight spaceship': 'MWSS',
    'heavyweight spaceship': 'HWSS',
  };

  it.each(DRAWN)('is %s for the %s', (apgcode, name) => {
    const term = TERMS[name] ?? name;
    const page = readFileSync(`${lexicon}/lex_${term[0].toLowerCase()}.htm`, 'latin1');
    const entry = page.slice(page.indexOf(`:</a><b>${term}</b>`));
    const [, picture] = /"lexpatt:">\s*([^<]*)/.exec(entry);
    expect(of(picture)).toMatchObject({ after: 0, apgcode, name });
  });
});
