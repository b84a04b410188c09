import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import { failureOf } from '../failure.fixture';
import { CLASSICS, formatPattern, initialize, parsePattern, population } from '../index';
import { step, toPattern, toText } from '../index';

const bgolly = requirement('bgolly (Debian: golly)', findProgram('bgolly'));
const patterns = requirement("Golly's patterns (Debian: golly)", '/usr/share/golly/Patterns');

const golly = (...args) =>
  execFileSync(bgolly, ['-a', 'HashLife', ...args], { encoding: 'utf8', stdio: 'pipe' });

describe.runIf(bgolly && patterns)("Golly's pattern files", () => {
  const names = patterns ? readdirSync(patterns, { recursive: true }) : [];
  const files = names.filter((name) => /\.(rle|mc|lif|mcl|zip|gz)$/.test(name)).map(describeFile);

  /** What a refusal must name, found without our parser. It is undefined if the file should open. */
  function describeFile(name) {
    const raw = readFileSync(join(patterns, name));
    const bytes = raw[0] === 0x1f ? gunzipSync(raw) : raw;
    if (/\.(zip|mcl)$/.test(name)) {
      return { name, bytes, refusal: name.endsWith('zip') ? 'zip' : 'MCell' };
    }
    const stated = /^(?:x.*rule *= *|#R +)(\S+)/m.exec(bytes.toString('latin1'))?.[1] ?? 'B3/S23';
    const isPlain = /^(B[1-8]*(\/S\d*)?|S\d*\/B[1-8]*)(:T[1-9]\d*,[1-9]\d*)?$/.test(stated);
    return { name, bytes, refusal: isPlain ? undefined : stated.slice(0, 40) };
  }

  it('open with its population, and keep it for a generation', () => {
    const supported = files.filter(({ refusal }) => !refusal);
    expect(supported.length).toBeGreaterThan(150);
    for (const { name, bytes } of supported) {
      const start = initialize({ pattern: parsePattern(bytes) });
      const ours = [start, step(start, { type: 'tick' })].map(population);
      const printed = golly('-m', '1', join(patterns, name)).matchAll(/^[\d,]+: ([\d,]+)$/gm);
      const theirs = [...printed].map(([, digits]) => BigInt(digits.replaceAll(',', '')));
      expect(ours, name).toEqual(theirs);
    }
  });

  it('are otherwise refused by name', () => {
    const others = files.filter(({ refusal }) => refusal);
    expect(others.length).toBeGreaterThan(150);
    for (const { name, bytes, refusal } of others) {
      const failure = failureOf(() => initialize({ pattern: parsePattern(bytes) }));
      expect(failure, name).toMatch(/^unsupported/);
      expect(failure, name).toContain(refusal);
    }
  });
});

describe.runIf(bgolly)('bgolly reads what we write', () => {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-life-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const tick = (state, count) => step(state, { type: 'tick', count });

  /** Has Golly run our file for 10 generations, and opens the macrocell that it writes. */
  function throughGolly(state, format) {
    const [ours, theirs] = [join(folder, 'ours'), join(folder, 'theirs.mc')];
    const notes = { name: 'A test', author: 'Recreo', comments: ['One', '', 'Two'] };
    writeFileSync(ours, formatPattern({ ...toPattern(state), ...notes }, format));
    golly('-m', String(state.generation + 10n), '-o', theirs, ours);
    return initialize({ pattern: readFileSync(theirs, 'utf8') });
  }

  describe.each(['rle', 'macrocell'])('as %s, with its place, rule and generation', (format) => {
    it.each([
      { pattern: CLASSICS.acorn },
      { pattern: '#CXRLE Pos=-1234,567\nb2o$2o$bo!', rule: 'B36/S23' },
      { width: 41, height: 30, wrap: true, seed: 1 },
      { width: 30, height: 41, rule: 'B3678/S34678', seed: 2 },
    ])('%j', (options) => {
      const state = tick(initialize(options), 25);
      expect(toPattern(throughGolly(state, format))).toEqual(toPattern(tick(state, 10)));
    });
  });

  it('as plaintext', () => {
    const state = initialize({ pattern: CLASSICS.pulsar });
    expect(toText(throughGolly(state, 'plaintext'))).toBe(toText(tick(state, 10)));
  });
});
