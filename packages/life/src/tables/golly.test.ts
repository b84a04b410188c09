import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import { formatPattern, initialize, step, toPattern } from '../extended/index';
import { anyCells, anyTable, shapeOf, SYMMETRIES } from './tables.fixture';

const bgolly = requirement('bgolly (Debian: golly)', findProgram('bgolly'));
const rules = requirement("Golly's rules (Debian: golly)", '/usr/share/golly/Rules');

const folder = mkdtempSync(join(tmpdir(), 'recreo-life-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Both run the cells for 7 generations, Golly from the file that we write. */
function compare(options, cells, format = 'rle') {
  const start = step(initialize(options), { type: 'set', cells });
  const ours = join(folder, 'ours');
  const theirs = join(folder, 'theirs.rle');
  writeFileSync(ours, formatPattern(toPattern(start), format));
  if (options.ruleFile) writeFileSync(join(folder, 'Random.rule'), options.ruleFile);
  const search = `${options.ruleFile ? folder : rules}/`;
  const args = ['-a', 'RuleLoader', '-s', search, '-m', '7', '-o', theirs, ours];
  execFileSync(bgolly, args, { stdio: 'pipe' });
  const pattern = readFileSync(theirs, 'utf8').replace(/:\S+/, '');
  const end = step(start, { type: 'tick', count: 7 });
  expect(shapeOf(end)).toBe(shapeOf(initialize({ pattern, ruleFile: options.ruleFile })));
}

const check = (...property) => fc.assert(fc.property(...property), { numRuns: 6, seed: 1 });

describe.runIf(bgolly && rules)('the cells are those of bgolly', () => {
  const kinds = Object.entries(SYMMETRIES).flatMap(([name, all]) => all.map((one) => [name, one]));

  it.each(kinds)('under a random table of %s and %s', (neighborhood, symmetries) =>
    check(anyTable(neighborhood, symmetries), anyCells(3), (ruleFile, cells) =>
      compare({ ruleFile }, cells),
    ),
  );

  it.each(['P12,12', 'T12,13', 'T0,12', 'T14+3,12', 'K12*,14', 'C12,12', 'S12'])('on :%s', (grid) =>
    check(anyTable('Moore', 'rotate4'), anyCells(3), (ruleFile, cells) =>
      compare({ ruleFile, rule: `Random:${grid}` }, cells),
    ),
  );

  it.each([
    ['WireWorld', 4],
    ['Langtons-Ant', 10],
  ])("under our %s and Golly's, from a macrocell", (rule, states) =>
    check(anyCells(states), (cells) => compare({ rule }, cells, 'macrocell')),
  );
});
