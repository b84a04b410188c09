import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import {
  CLASSICS,
  formatPattern,
  initialize,
  population,
  step,
  toPattern,
  toText,
  view,
} from '../index';

const bgolly = requirement('bgolly (Debian: golly)', findProgram('bgolly'));

const folder = mkdtempSync(join(tmpdir(), 'recreo-life-'));
afterAll(() => rmSync(folder, { recursive: true }));

function golly(rule, ...args) {
  const algorithm = /\/\d+[HV]?$/.test(rule) ? 'Generations' : 'HashLife';
  return execFileSync(bgolly, ['-a', algorithm, ...args], { encoding: 'utf8', stdio: 'pipe' });
}

describe.runIf(bgolly)('bgolly reads what we write', () => {
  const tick = (state, count) => step(state, { type: 'tick', count });

  /** Has Golly run our file for 10 generations, and opens the macrocell that it writes. */
  function throughGolly(state, format, comments = ['One', '', 'Two']) {
    const ours = join(folder, 'ours');
    const theirs = join(folder, 'theirs.mc');
    const notes = { name: 'A test', author: 'Recreo', comments };
    writeFileSync(ours, formatPattern({ ...toPattern(state), ...notes }, format));
    golly(view(state).rule, '-m', String(state.generation + 10n), '-o', theirs, ours);
    return initialize({ pattern: readFileSync(theirs, 'utf8') });
  }

  describe.each(['rle', 'macrocell'])('as %s, with its place, rule and generation', (format) => {
    it.each([
      { pattern: CLASSICS.acorn },
      { pattern: '#CXRLE Pos=-1234,567\n2b3o$bo2bo$o3bo$o2bo$3o!', rule: 'B36/S23' },
      { width: 41, height: 30, wrap: true, seed: 1 },
      { width: 30, height: 41, rule: 'B3678/S34678', seed: 2 },
      { width: 30, height: 21, rule: 'B2-ak3ceiq4nyz5r/S1e2n3-a4tw6k', seed: 3 },
      { width: 30, height: 21, wrap: true, rule: 'B245/S3H', seed: 4 },
      { width: 30, height: 21, rule: 'B13/S012V', seed: 5 },
      { width: 30, height: 21, wrap: true, rule: 'MAPFgFoF2gXgH5oF4B+gH4A6A', seed: 6 },
      { pattern: CLASSICS.acorn, rule: '345/2/4' },
      { pattern: CLASSICS.acorn, rule: '23/3/2' },
      { width: 40, height: 40, wrap: true, rule: '2/13/200', density: 0.002, seed: 8 },
    ])('%j', (options) => {
      const state = tick(initialize(options), 25);
      expect(toPattern(throughGolly(state, format))).toEqual(toPattern(tick(state, 10)));
    });
  });

  // Golly 3.3 runs such a rule differently from a macrocell, even one of its own.
  it('as RLE, under a rule with no symmetry', () => {
    const state = initialize({ width: 30, height: 21, wrap: true, rule: 'MAPFmmaXA', seed: 7 });
    expect(toPattern(throughGolly(state, 'rle'))).toEqual(toPattern(tick(state, 10)));
  });

  it.each(['rle', 'macrocell'])('as %s, with a comment longer than its lines', (format) => {
    const state = initialize({ pattern: CLASSICS.glider });
    const after = throughGolly(state, format, ['é 3o$ '.repeat(5000)]);
    expect(toPattern(after)).toEqual(toPattern(tick(state, 10)));
  });

  // Its QuickLife and HashLife give other cells than its help says, and than this algorithm does.
  it('under a hexagonal rule with no symmetry, in its Generations algorithm', () => {
    const state = initialize({ pattern: CLASSICS.acorn, rule: 'MAPFmmaXq3Lr0ZsJ9TkWb5HcA/2' });
    expect(toPattern(throughGolly(state, 'rle'))).toEqual(toPattern(tick(state, 10)));
  });

  it('as plaintext', () => {
    const state = initialize({ pattern: CLASSICS.pulsar });
    expect(toText(throughGolly(state, 'plaintext'))).toBe(toText(tick(state, 10)));
  });
});

describe.runIf(bgolly)('we read as bgolly does', () => {
  const SOUP = '2A.A2.2A$A.2A.A$.A2.3A$3A.A2.A$A2.2A.A';

  /** Both run the file for 6 generations. */
  function compare(text, algorithm = 'QuickLife') {
    const file = join(folder, 'given');
    const theirs = join(folder, 'theirs.rle');
    writeFileSync(file, text);
    execFileSync(bgolly, ['-a', algorithm, '-m', '6', '-o', theirs, file], { stdio: 'pipe' });
    const ours = step(initialize({ pattern: text }), { type: 'tick', count: 6 });
    const cells = readFileSync(theirs, 'utf8').replace(/^x.*/m, `x=0,y=0,rule=${view(ours).rule}`);
    expect(population(ours)).toBeGreaterThan(0n);
    expect(
      toText(initialize({ pattern: { cells: toPattern(ours).cells }, rule: view(ours).rule })),
    ).toBe(toText(initialize({ pattern: cells })));
  }

  it.each([
    ...['3/S23', 'B3-c_23', 'B3/S23:T', 'B3/S23:P', 'B3/S23:K', 'B3/S23:T9,'],
    ...['B33a/S23', 'B23a3/S23', 'B33-a/S23', 'B3-a3/S23', 'B3-a3a/S22e3', 'B3/S2ak2-k3'],
  ])('the rule %s', (rule) => compare(`x = 8, y = 5, rule = ${rule}\n${SOUP}!\n`));

  it.each([
    ['#GOLLY B36/S23', SOUP],
    ['#GAME Rules table\n#GOLLY B36/S23\n#RULE 1,0,1,2', SOUP],
    ['#RULE 23/36\n#GOLLY B2/S', SOUP],
    ['#GOLLY B36/S23\n#BOARD 9x8\n#WRAP 1', SOUP],
    ['#GAME Life\n#RULE 23/3\n#CCOLORS 30', '.A$2.B$2CaA'],
    ['#GAME Generations\n#RULE 345/2/4', 'AB.D$E2C', 'Generations'],
  ])('an MCell file with %j', (header, cells, algorithm?) =>
    compare(`#MCell 4.20\n${header}\n#L ${cells}\n`, algorithm),
  );
});
