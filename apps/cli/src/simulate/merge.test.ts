import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifyReplay } from '@recreo/core';
import { engine } from '@recreo/samegame';
import { describe, expect, it } from 'vitest';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import { APP, builtCommand, recreo, recreoJson, tempFolder } from '../common/command.fixture';

const SAMPLE = join(APP, 'samples/simulation-1.jsonl');
const sample = readFileSync(SAMPLE, 'utf8');
const [header, ...games] = sample.trimEnd().split('\n');

/** The shard of the sample that has these games, or claims to. */
function shard(first, last, { lines = games.slice(first - 1, last), ...changes } = {}) {
  const { settings, ...rest } = JSON.parse(header);
  const head = JSON.stringify({ ...rest, settings: { ...settings, ...changes }, first, last });
  return [head, ...lines, ''].join('\n');
}

const parallel = requirement('GNU parallel (Debian: parallel)', findProgram('parallel'));

it.runIf(parallel)('makes of the shards that GNU parallel plays the bytes of a single run', () => {
  const cwd = tempFolder();
  const run = 'simulate minesweeper -p random -n 500 --seed 9 --threads 1'.split(' ');
  const job = [process.execPath, builtCommand(), ...run, '--shard', '{}/3', '-o', 'part-{}'];
  const env = { ...process.env, PARALLEL_HOME: cwd };
  execFileSync(parallel, ['--quote', ...job, ':::', '1', '2', '3'], { cwd, env });

  const single = recreoJson([...run, '-o', 'single'], { cwd });
  expect(recreoJson(['merge', 'part-3', 'part-1', 'part-2', '-o', 'merged'], { cwd })).toEqual(
    single,
  );
  expect(readFileSync(join(cwd, 'merged'), 'utf8')).toBe(readFileSync(join(cwd, 'single'), 'utf8'));
});

it('takes the empty shards of a run that has fewer games than shards', () => {
  const cwd = tempFolder();
  for (const i of [1, 2]) {
    recreoJson(['simulate', 'tetris', '-p', 'random', '-n', 1, '--shard', `${i}/2`, '-o', i], {
      cwd,
    });
  }
  expect(recreoJson(['merge', 2, 1], { cwd })).toMatchObject({ played: 1, complete: true });
});

it('merges more shards than it may have files open', () => {
  const game = JSON.parse(games[0]);
  const shards = Array.from({ length: 1100 }, (_, i) =>
    shard(i + 1, i + 1, { games: 1100, lines: [JSON.stringify({ ...game, number: i + 1 })] }),
  );
  const command = [process.execPath, builtCommand(), 'merge', '--json', ...shards.keys()];
  const cwd = tempFolder({ ...shards });
  const summary = execFileSync('sh', ['-c', 'ulimit -n 128; exec "$@"', 'sh', ...command], { cwd });
  expect(JSON.parse(summary)).toMatchObject({ played: 1100, complete: true });
});

it('does not write over a shard', () => {
  const cwd = tempFolder({ a: shard(1, 3), b: shard(4, 6) });
  expect(recreo(['merge', 'a', 'b', '-o', './b'], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, 'b'), 'utf8')).toBe(shard(4, 6));
});

describe('the sample of version 1', () => {
  it('opens, with a failure whose replay verifies', () => {
    const { played, players } = recreoJson(['merge', SAMPLE]);
    expect(played).toBe(6);
    expect(verifyReplay(engine, players[0].failures[0].replay).valid).toBe(true);
  });

  it.each([
    ['with CRLF and a byte-order mark', `\uFEFF${sample.replaceAll('\n', '\r\n')}`],
    ['with CR, blank lines and no last line end', `\r${sample.trimEnd().replaceAll('\n', ' \r')}`],
    ['as UTF-16', Buffer.from(`\uFEFF${sample}`, 'utf16le')],
  ])('is read %s', (_, input) => {
    const cwd = tempFolder();
    expect(recreo(['merge', '-', '-o', '-', '--replays', '.'], { input, cwd }).stdout).toBe(sample);
  });
});

it.each([
  ['a gap', [shard(1, 2), shard(5, 6)], 'No file has games 3 to 4.'],
  ['a missing start', [shard(3, 6)], 'No file has games 1 to 2.'],
  ['a missing end', [shard(1, 4)], 'No file has games 5 to 6.'],
  ['an overlap', [shard(1, 4), shard(4, 6)], '0 and 1 overlap at game 4.'],
  ['another seed', [shard(1, 3), shard(4, 6, { seed: 'x' })], 'different runs: see "seed"'],
  ['other options', [shard(1, 3), shard(4, 6, { options: {} })], 'see "options"'],
  ['another player', [shard(1, 3), shard(4, 6, { players: [{ name: 'x' }] })], 'see "players"'],
  [
    'an interrupted shard',
    [shard(1, 6, { lines: games.slice(0, 4) })],
    '0: It stops short of games 5 to 6.',
  ],
  [
    'a lost line',
    [shard(1, 6, { lines: games.toSpliced(1, 1) })],
    'Line 3: Expected game 2, but found game 3.',
  ],
  ['a line too many', [shard(1, 6, { lines: [...games, games[5]] })], 'Line 8: Expected the end'],
  ['half a line', [sample.slice(0, -9)], 'recreo: 0: Line 7: This is not JSON.'],
  [
    'a score in words',
    [sample.replace(/"score":\d+/, '"score":"ten"')],
    'Line 2: The game is not valid',
  ],
  [
    'a later version',
    [sample.replace('"version":1', '"version":4')],
    'version 4 of the simulation format',
  ],
  ['another kind of file', ['AAB\n'], 'not the --output of recreo simulate'],
  ['an empty file', [''], 'The file is empty.'],
])('refuses %s, and writes nothing', (_, files, message) => {
  const cwd = tempFolder({ ...files });
  const run = recreo(['merge', ...files.keys(), '-o', 'merged'], { cwd });
  expect(run).toMatchObject({ status: 1, stdout: '' });
  expect(run.stderr.split('\n')).toEqual([expect.stringContaining(message), '']);
  expect(readdirSync(cwd)).toEqual(Object.keys(files));
});
