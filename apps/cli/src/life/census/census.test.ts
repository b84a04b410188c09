import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { searchSoups } from '@recreo/life/census';
import { describe, expect, it, vi } from 'vitest';
import { APP, recreo, recreoJson, startRecreo, tempFolder } from '../../common/command.fixture';

const SAMPLE = join(APP, 'samples/census-1.json');
const RUN = ['life', 'census', '--rule', 'highlife', '-n', 30, '--seed', 'k'];

const seedsTo = (count, seed) => Array.from({ length: count }, (_, i) => `${seed}-${i + 1}`);
const read = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

describe('recreo life census', () => {
  it('finds on any number of threads what the library finds', () => {
    const objects = searchSoups(seedsTo(200, 1));
    for (const threads of [1, 3]) {
      const found = recreoJson(['life', 'census', '-n', 200, '--threads', threads]);
      expect(Object.entries(found.objects)).toEqual(Object.entries(objects));
    }
  });

  it('names the seeds of a rare find, whose soup then leaves it', () => {
    const { stdout } = recreo(['life', 'census', '-n', 30]);
    expect(stdout).toMatch(/^B3\/S23: 30 soups from seed 1\n\n *\d+ {2}x\w+ +(block|blinker)\n/);
    const [, code, seed] = /(x\w+) .* in (\S+)/.exec(stdout);
    const input = recreo(['life', 'soup', seed]).stdout;
    expect(recreoJson(['life', 'census', '-'], { input })).toHaveProperty(code);
  });

  it('counts what a file leaves, within its budget', () => {
    const of = (input, ...flags) => recreo(['life', 'census', '-', ...flags], { input }).stdout;
    expect(of('7o!')).toMatch(/^4 {2}xs6_696 +beehive\n$/);
    expect(of('o!')).toBe('Nothing is left.\n');
    expect(of('b2o$2o$bo!', '--max-generations', 500)).toMatch(/^1 {2}unsettled/);
  });

  it('keeps what it has when it is interrupted, and resumes from there', async () => {
    const cwd = tempFolder();
    const { child, finished } = startRecreo(['life', 'census', '-n', 1e9, '-o', 'a.json'], { cwd });
    await vi.waitFor(() => expect(existsSync(join(cwd, 'a.json'))).toBe(true), 60_000);
    child.kill('SIGINT');
    expect(await finished).toMatchObject({ status: 130, stdout: /interrupted after/ });

    const part = read(cwd, 'a.json');
    const soups = part.searched + 5;
    const shortened = { ...part, settings: { ...part.settings, soups }, last: soups };
    writeFileSync(join(cwd, 'a.json'), JSON.stringify(shortened));
    expect(recreo(['merge', 'a.json'], { cwd }).stderr).toMatch(/stops short of soups/);
    recreo(['life', 'census', '-n', soups, '-o', 'a.json', '--resume'], { cwd });
    expect(read(cwd, 'a.json')).toEqual(recreoJson(['life', 'census', '-n', soups]));
  });

  it.each([
    [['--rule', '/2/3'], 1, /two states/],
    [['--rule', 'B3/S23:T9,9'], 1, /on the plane/],
    [['--resume'], 2, /needs --output/],
    [['-o', '-', '--json'], 2, /both need standard output/],
    [['-', '-n', 5], 2, /--soups is for a search/],
    [['-o', SAMPLE, '--resume'], 1, /of a different run: see "rule"/],
  ])('refuses %j', (args, status, message) => {
    const run = recreo(['life', 'census', ...args]);
    expect([run.status, run.stdout]).toEqual([status, '']);
    expect(run.stderr).toMatch(message);
  });
});

describe('recreo merge of a census', () => {
  it('gives the bytes of a single run, which are those of the stored sample', () => {
    const cwd = tempFolder();
    for (const i of [1, 2, 3]) recreo([...RUN, '--shard', `${i}/3`, '-o', i], { cwd });
    const whole = recreo([...RUN, '-o', '-']).stdout;
    expect(recreo(['merge', 3, 1, 2, '-o', '-'], { cwd }).stdout).toBe(whole);
    expect(recreoJson(['merge', SAMPLE])).toEqual(JSON.parse(whole));
    expect(recreo(['merge', 1, 3], { cwd }).stderr).toMatch(/No file has soups 11 to 20/);
    expect(recreo(['merge', 1, 2, 2, 3], { cwd }).stderr).toMatch(/overlap at soup 11/);
  });

  const sample = read(SAMPLE);

  it('knows a census that a shell has saved as UTF-16', () => {
    const cwd = tempFolder({ 'a.json': Buffer.from(`\uFEFF${JSON.stringify(sample)}`, 'utf16le') });
    expect(recreoJson(['merge', 'a.json'], { cwd })).toEqual(sample);
  });

  it.each([
    [{ settings: { ...sample.settings, seed: 'j' } }, /different runs: see "seed"/],
    [{ version: 2 }, /version 2 of the census format/],
    [{ format: 'recreo-simulation' }, /not the --output of recreo life census/],
    [{ searched: 31 }, /cannot have done 31/],
    [{ objects: { '\u001b[2J': { count: 1, seeds: [] } } }, /expected an apgcode/],
  ])('refuses a shard with %j', (change, message) => {
    const cwd = tempFolder({ 'b.json': JSON.stringify({ ...sample, ...change }) });
    const { status, stderr } = recreo(['merge', SAMPLE, 'b.json'], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  });
});
