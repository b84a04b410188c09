import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gunzipSync, inflateRawSync } from 'node:zlib';
import { afterAll, describe, expect, it } from 'vitest';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import {
  formatPattern,
  initialize,
  missingRule,
  parsePattern,
  population,
  step,
  toPattern,
} from '../extended/index';
import { failureOf } from '../failure.fixture';

const bgolly = requirement('bgolly (Debian: golly)', findProgram('bgolly'));
const patterns = requirement("Golly's patterns (Debian: golly)", '/usr/share/golly/Patterns');
const RULES = '/usr/share/golly/Rules';

/** Golly runs these by an algorithm of its own, and has no files for them. */
const VON_NEUMANN = ['JvN29', 'Nobili32', 'Hutton32'];

const GENERATIONS = 64;

const folder = mkdtempSync(join(tmpdir(), 'recreo-life-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Writes the files of a zip into the folder, and gives their paths. */
function unzip(path) {
  const zip = readFileSync(path);
  const paths = [];
  const ENTRY = 'PK\x01\x02';
  const first = zip.readUInt32LE(zip.lastIndexOf('PK\x05\x06') + 16);
  for (let at = first; at >= 0; at = zip.indexOf(ENTRY, at + 46)) {
    const name = zip.toString('latin1', at + 46, at + 46 + zip.readUInt16LE(at + 28));
    if (/^__MACOSX|\/$/.test(name)) continue;
    const header = zip.readUInt32LE(at + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    paths.push(join(folder, basename(name)));
    writeFileSync(paths.at(-1), zip.readUInt16LE(at + 10) === 0 ? data : inflateRawSync(data));
  }
  return paths;
}

function algorithmFor(rule, text) {
  if (/^R\d+,/.test(rule)) return 'Larger than Life';
  if (/^\d*\/\d*\/\d+/.test(rule)) return 'Generations';
  if (!/^B\d*\S*\/S|^W\d+/.test(rule)) return 'RuleLoader';
  return text.startsWith('[M2]') ? 'HashLife' : 'QuickLife';
}

function compare(path) {
  const raw = readFileSync(path);
  const bytes = raw[0] === 0x1f ? gunzipSync(raw) : raw;
  const pattern = parsePattern(bytes);
  const missing = missingRule(pattern);
  if (VON_NEUMANN.includes(missing)) {
    expect(failureOf(() => initialize({ pattern }))).toContain(`needs its file, ${missing}.rule`);
    return;
  }
  const rules = existsSync(join(folder, `${missing}.rule`)) ? folder : RULES;
  const ruleFile = missing && readFileSync(join(rules, `${missing}.rule`), 'utf8');
  const start = initialize({ pattern, ruleFile });
  const ours = [start, step(start, { type: 'tick', count: GENERATIONS })].map(population);

  // Golly would count the marks of LifeHistory too, so it is given the live cells alone.
  const text = bytes.toString('latin1');
  const file = /rule *= *LifeHistory/.test(text) ? join(folder, 'unmarked.rle') : path;
  if (file !== path) writeFileSync(file, formatPattern(toPattern(start)));
  const algorithm = algorithmFor(pattern.rule ?? 'B3/S23', text);
  const end = start.generation + BigInt(GENERATIONS);
  const args = ['-a', algorithm, '-s', `${rules}/`, '-m', end, '-i', GENERATIONS, file];
  const printed = execFileSync(bgolly, args.map(String), { encoding: 'utf8', stdio: 'pipe' });
  const theirs = Array.from(printed.matchAll(/^[\d,]+: ([\d,]+)$/gm), ([, digits]) =>
    BigInt(digits.replaceAll(',', '')),
  );
  expect(ours, path).toEqual([theirs[0], theirs.at(-1)]);
}

describe.runIf(bgolly && patterns)("Golly's patterns", { timeout: 120_000 }, () => {
  const PATTERN = /\.(rle|mc|lif|mcl|gz)$/;
  const names = patterns ? readdirSync(patterns, { recursive: true }) : [];
  const named = (ending) => names.filter((name) => ending.test(name));

  it('are all there', () => expect(named(PATTERN).length).toBeGreaterThan(340));

  it.each(named(PATTERN))('%s has the population that Golly gives', (name) =>
    compare(join(patterns, name)),
  );

  it.each(named(/\.zip$/))('%s is refused by name, and the patterns in it agree', (name) => {
    const path = join(patterns, name);
    expect(failureOf(() => parsePattern(readFileSync(path)))).toContain('a zip file');
    for (const file of unzip(path)) if (PATTERN.test(file)) compare(file);
  });

  it.each(named(/\.lua$/))('%s is refused as a script', (name) => {
    const failure = failureOf(() => parsePattern(readFileSync(join(patterns, name))));
    expect(failure).toContain('a Golly script');
  });
});
