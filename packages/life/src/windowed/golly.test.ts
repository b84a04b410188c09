import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import { countsOf } from '../counts/counting';
import { countingOf, soupUnder, tick } from '../counts/counts.fixture';
import { formatPattern, initialize, toPattern } from '../extended/index';

const bgolly = requirement('bgolly (Debian: golly)', findProgram('bgolly'));

const folder = mkdtempSync(join(tmpdir(), 'recreo-life-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** An RLE file from its header on. Golly's does not say where the cells are. */
const withoutPlace = (text) => text.slice(text.indexOf('x =')).replace(/\s/g, '');

function expectGollysCells(algorithm, rule, seed, count) {
  const start = soupUnder(rule, 32, seed);
  const input = join(folder, 'in.rle');
  const output = join(folder, 'out.rle');
  writeFileSync(input, formatPattern(toPattern(start)));
  execFileSync(bgolly, ['-a', algorithm, '-m', count, '-i', 1, '-o', output, input], {
    stdio: 'pipe',
  });
  const theirs = readFileSync(output, 'utf8');
  const ours = toPattern(tick(start, count));
  expect(theirs).toContain(`rule = ${ours.rule}\n`);
  const respell = (text) => {
    const state = initialize({ pattern: text.replace(/^#CXRLE.*\n|:.*/gm, '') });
    return withoutPlace(formatPattern(toPattern(state)));
  };
  expect(respell(formatPattern(ours))).toBe(respell(theirs));
}

/** A grid in which `w` and `h` stand for the sides, and `s` for a shift. */
const anyGrid = (...forms) =>
  fc
    .tuple(
      fc.constantFrom(...forms),
      fc.integer({ min: 32, max: 70 }),
      fc.integer({ min: 32, max: 70 }),
      fc.integer({ min: 1, max: 80 }),
    )
    .map(([form, w, h, s]) => form.replace('w', w).replace('h', h).replace('s', s));

const ENDLESS = [':T0,h', ':Tw,0', ':P0,h', ':Pw,0'];
const JOINED = [':Tw+s,h', ':Tw,h-s', ':Kw*,h', ':Kw,h*', ':Kw*+s,h', ':Kw,h*+s', ':Cw,h', ':Sw'];

const counts = (first, last) =>
  fc
    .subarray(Array.from({ length: last - first + 1 }, (_, i) => first + i))
    .map((all) => all.join(''));

const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));

const largerThanLife = fc
  .tuple(
    fc.integer({ min: 1, max: 16 }),
    fc.constantFrom(0, 0, 3, 255),
    fc.nat(1),
    fc.constantFrom(...'MNC'),
  )
  .chain(([range, states, middle, shape]) => {
    const { most } = countsOf(countingOf(`R${range},C0,S,B,N${shape}`));
    const count = (low, high) =>
      fc.integer({ min: Math.ceil(low * most), max: Math.ceil(high * most) });
    const interval = joined(count(0.1, 0.35), '..', count(0.35, 0.6));
    return joined(`R${range},C${states},M${middle},S`, interval, ',B', interval, `,N${shape}`);
  });

describe.runIf(bgolly)('a soup ends as it does in bgolly', () => {
  const anyOther = anyGrid(...ENDLESS, ...JOINED);

  it.each([
    ['Larger than Life', 'Larger than Life', largerThanLife, anyGrid('', ':Tw,h', ':Pw,h')],
    ['Life-like rules', 'QuickLife', joined('B', counts(1, 8), '/S', counts(0, 8)), anyOther],
    ['hexagonal rules', 'QuickLife', joined('B', counts(1, 6), '/S', counts(0, 6), 'H'), anyOther],
    ['an isotropic rule', 'QuickLife', fc.constant('B2-a3k/S12-e4i'), anyOther],
    ['Generations', 'Generations', joined(counts(0, 8), '/', counts(1, 8), '/5'), anyOther],
    [
      'B0',
      'QuickLife',
      joined('B0', counts(1, 8), '/S', counts(0, 8)),
      anyGrid('', '', ...ENDLESS),
    ],
    [
      "Wolfram's rules",
      'QuickLife',
      fc.nat(127).map((half) => `W${2 * half}`),
      anyGrid('', ':Tw,h', ...ENDLESS, ...JOINED),
    ],
  ])('under %s', (_, algorithm, rules, grids) => {
    fc.assert(
      fc.property(
        rules,
        grids,
        fc.nat(),
        fc.integer({ min: 1, max: 60 }),
        (rule, grid, seed, count) => expectGollysCells(algorithm, rule + grid, seed, count),
      ),
      { numRuns: 30 },
    );
  });
});
