import { describe, expect, it } from 'vitest';
import { failureOf } from './failure.fixture';
import { formatWorld, parseWorld } from './rule';

describe('parseWorld', () => {
  it.each([
    ['B3/S23', 'B3/S23'],
    ['b3s23', 'B3/S23'],
    ['S23/B3', 'B3/S23'],
    ['23/3', 'B3/S23'],
    ['Life', 'B3/S23'],
    [' B3_S32 ', 'B3/S23'],
    ['B2/S', 'B2/S'],
    ['/2', 'B2/S'],
    ['B234', 'B234/S'],
    ['S8', 'B/S8'],
    ['B012345678/S012345678', 'B012345678/S012345678'],
    ['B3/S23:T72,48', 'B3/S23:T72,48'],
    ['23/3:p5, 4', 'B3/S23:P5,4'],
    ['Life:T10', 'B3/S23:T10,10'],
    ['Life:P65536,4096', 'B3/S23:P65536,4096'],
  ])('reads %j as %s', (text, canonical) => {
    expect(formatWorld(parseWorld(text))).toBe(canonical);
  });

  it.each([
    ['23/3/3', 'more than two states'],
    ['B2/S/C3', 'more than two states'],
    ['LifeHistory', 'more than two states'],
    ['B2n3/S23', 'letters after its digits'],
    ['B2-a/S12', 'letters after its digits'],
    ['B2/S34H', 'neighbourhood'],
    ['R5,C0,M1,S34..58,B34..45,NM', 'beyond the eight neighbours'],
    ['B9/S23', 'counts from 0 to 8'],
    ['WireWorld', 'expected two states'],
    ['', 'expected two states'],
    ['B3/S23:K40*,20', 'a Klein bottle'],
    ['B3/S23:C40,20', 'a cross-surface'],
    ['B3/S23:S30', 'a sphere'],
    ['B3/S23:T30+7,20', 'a shifted torus'],
    ['B3/S23:T0,68', 'an endless tube'],
    ['B3/S23:P68,0', 'an endless tube'],
    ['B3/S23:T4,4,4', 'expected a grid'],
    ['B3/S23:xT4', 'expected a grid'],
  ])('refuses %j by name: %s', (text, reason) => {
    const failure = failureOf(() => parseWorld(text));
    expect(failure).toContain(`unsupported: The rule "${text}" is not supported`);
    expect(failure).toContain(reason);
  });

  it.each(['Life:T65537,1', 'Life:T1,65537', 'Life:P16385,16384', `Life:T${'9'.repeat(400)}`])(
    'refuses a grid past the limit: %s',
    (text) => expect(failureOf(() => parseWorld(text, 3))).toMatch(/^too-large: Line 3: A grid/),
  );
});
