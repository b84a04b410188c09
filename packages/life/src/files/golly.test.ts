import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import { failureOf } from '../failure.fixture';
import { CLASSICS, formatPattern, initialize, parsePattern, population } from '../index';
import { step, toPattern, toText, view } from '../index';

const bgolly = requirement('bgolly (Debian: golly)', findProgram('bgolly'));
const patterns = requirement("Golly's patterns (Debian: golly)", '/usr/share/golly/Patterns');

const folder = mkdtempSync(join(tmpdir(), 'recreo-life-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Generations rules are those whose canonical form begins with neither B nor MAP. */
function golly(rule, ...args) {
  const algorithm = /^(B|MAP)/.test(rule) ? 'HashLife' : 'Generations';
  return execFileSync(bgolly, ['-a', algorithm, ...args], { encoding: 'utf8', stdio: 'pipe' });
}

describe.runIf(bgolly && patterns)("Golly's pattern files", () => {
  const names = patterns ? readdirSync(patterns, { recursive: true }) : [];
  const files = names.filter((name) => /\.(rle|mc|lif|mcl|zip|gz)$/.test(name)).map(describeFile);

  /** What a refusal must name, found without our parser. It is undefined if the file should open. */
  function describeFile(name) {
    const raw = readFileSync(join(patterns, name));
    const bytes = raw[0] === 0x1f ? gunzipSync(raw) : raw;
    if (name.endsWith('zip')) return { name, bytes, refusal: 'zip' };
    const text = bytes.toString('latin1');
    const game = /^#GAME (.*\S)/m.exec(text)?.[1];
    if (game && game !== 'Generations') return { name, bytes, refusal: game };
    const stated = /^(?:x.*rule *= *|#R(?:ULE)? +)(\S+)/m.exec(text)?.[1] ?? 'B3/S23';
    const isRun =
      /^(B[1-8][-\w/]*|S\d*\/B[1-8]*|\d*\/\d+\/\d+|LifeHistory)(:T[1-9]\d*,[1-9]\d*)?$/.test(
        stated,
      );
    return { name, bytes, stated, refusal: isRun ? undefined : stated.slice(0, 40) };
  }

  it("have Golly's population after 100 generations", { timeout: 240_000 }, () => {
    const supported = files.filter(({ refusal }) => !refusal);
    expect(supported.length).toBeGreaterThan(200);
    for (const { name, bytes, stated } of supported) {
      const start = initialize({ pattern: parsePattern(bytes) });
      const ours = [start, step(start, { type: 'tick', count: 100 })].map(population);
      // Golly would count the marks too, so it is given the live cells alone.
      const file = stated.startsWith('LifeHistory')
        ? join(folder, 'unmarked.rle')
        : join(patterns, name);
      if (file.startsWith(folder)) writeFileSync(file, formatPattern(toPattern(start)));
      const printed = golly(view(start).rule, '-m', '100', '-i', '100', file).matchAll(
        /^[\d,]+: ([\d,]+)$/gm,
      );
      const theirs = [...printed].map(([, digits]) => BigInt(digits.replaceAll(',', '')));
      expect.soft(ours, name).toEqual([theirs[0], theirs.at(-1)]);
    }
  });

  it('are otherwise refused by name', () => {
    const others = files.filter(({ refusal }) => refusal);
    expect(others.length).toBeGreaterThan(100);
    for (const { name, bytes, refusal } of others) {
      const failure = failureOf(() => initialize({ pattern: parsePattern(bytes) }));
      expect(failure, name).toMatch(/^unsupported/);
      expect(failure, name).toContain(refusal);
    }
  });
});

describe.runIf(bgolly)('bgolly reads what we write', () => {
  const tick = (state, count) => step(state, { type: 'tick', count });

  /** Has Golly run our file for 10 generations, and opens the macrocell that it writes. */
  function throughGolly(state, format) {
    const ours = join(folder, 'ours');
    const theirs = join(folder, 'theirs.mc');
    const notes = { name: 'A test', author: 'Recreo', comments: ['One', '', 'Two'] };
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

  it('as plaintext', () => {
    const state = initialize({ pattern: CLASSICS.pulsar });
    expect(toText(throughGolly(state, 'plaintext'))).toBe(toText(tick(state, 10)));
  });
});
