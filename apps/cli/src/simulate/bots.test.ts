// Users' programs, modules and engines under the real command.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, it, vi } from 'vitest';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import {
  APP,
  builtCommand,
  recreo,
  recreoJson,
  startRecreo,
  tempFolder,
} from '../common/command.fixture';

const EXAMPLES = join(APP, '../examples/src');
const EASY = ['simulate', 'samegame', '--options', '{"difficulty":"easy"}'];

const python = requirement('python3', findProgram('python3'));
const deno = requirement(
  'Deno (from conda-forge; RECREO_DENO names it)',
  process.env.RECREO_DENO ?? findProgram('deno'),
);

it.runIf(python)(
  'gives a Python bot the results of the same bot in JavaScript, on any number of workers',
  () => {
    const games = (player, threads) =>
      recreo([...EASY, '-p', player, '-n', 150, '-t', threads, '-o', '-'], { cwd: EXAMPLES })
        .stdout.split('\n')
        .slice(1);
    const expected = games('bot.mjs', 2);
    expect(expected).toHaveLength(151);
    expect(expected.join()).not.toContain('failure');
    for (const threads of [1, 3]) expect(games('exec:python3 bot.py', threads)).toEqual(expected);
  },
);

it('keeps what a bot writes to descriptor 1 out of the results', () => {
  const cwd = tempFolder({
    'bot.mjs': `import { writeSync } from 'node:fs'; export default () => (writeSync(1, 'hi'), (_, actions) => actions[0]);`,
  });
  const { stdout, stderr } = recreo([...EASY, '-p', 'bot.mjs', '-n', 2, '-t', 1, '--json'], {
    cwd,
  });
  expect([JSON.parse(stdout).played, stderr]).toEqual([2, 'hihi']);
});

it('does not keep the input of a program that never reads it', () => {
  const flags = ['-p', `exec:yes '{"type":"hardDrop"}' 2>&-`, '-n', 4000, '-t', 1];
  const env = { NODE_OPTIONS: '--max-old-space-size=24' };
  expect(recreoJson(['simulate', 'tetris', ...flags], { env }).players[0].failed).toBe(0);
});

it("keeps control characters in a bot's name, errors and answers off the terminal", () => {
  const CODES = '\x1b[2J\x07\x9b';
  const cwd = tempFolder({
    [`${CODES}.mjs`]: `export default () => (Promise.reject(new Error('${CODES}')), () => { throw new Error('${CODES}'); });`,
  });
  const players = ['-p', `${CODES}.mjs`, '-p', `exec:yes '${CODES}' 2>&-`];
  const run = [...EASY, ...players, '-n', 1, '--seed', CODES, '--replays', CODES];
  const runs = [
    [...run, '-o', 'out'],
    [...run, '--json'],
    ['merge', 'out', '-o', '-', '--replays', '.'],
  ];
  for (const { stdout, stderr } of runs.map((args) => recreo(args, { cwd }))) {
    expect(stdout).toContain('[2J');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

describe.runIf(existsSync('/proc/self/stat'))('no process outlives the command', () => {
  // It starts a helper, says who they both are, and never answers.
  const STUCK = `import { spawn } from 'node:child_process'; import { writeFileSync } from 'node:fs';
    const hang = () => {
      process.on('SIGTERM', () => {});
      writeFileSync('pids', JSON.stringify([process.pid, spawn('sleep', ['600']).pid]));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    };
    export default hang;
    if (process.argv[2] === 'now') hang();`;
  const EXEC = `exec:"${process.execPath}" bot.mjs now`;

  function isRunning(pid) {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  }

  it.each([
    ['SIGKILL', 'bot.mjs'],
    ['SIGKILL', EXEC],
    ['SIGINT', EXEC],
    ['SIGHUP', EXEC],
    ['a timeout', EXEC],
  ])('after %s, case %#', async (end, player) => {
    const cwd = tempFolder({ 'bot.mjs': STUCK, pids: '' });
    const flags = ['-p', player, '-n', 1, '--json', '--timeout', end === 'a timeout' ? 3 : 600];
    const { child, finished } = startRecreo([...EASY, ...flags], { cwd, env: { TMPDIR: cwd } });
    const pids = await vi.waitFor(
      () => JSON.parse(readFileSync(join(cwd, 'pids'), 'utf8')),
      60_000,
    );
    if (end !== 'a timeout') child.kill(end);
    await finished;
    await vi.waitUntil(() => !pids.some(isRunning), 10_000);
    expect(readdirSync(cwd)).toEqual(['bot.mjs', 'pids']);
  });
});

it.each([
  ['samegame', 'solver'],
  ['tetris', `tbp:"${process.execPath}" "${builtCommand()}" tetris bot`],
])('ends a run of %s, and blames no bot, without WebAssembly', (game, player) => {
  const cwd = tempFolder({ 'no-wasm.cjs': 'delete globalThis.WebAssembly;' });
  const env = { NODE_OPTIONS: '--require ./no-wasm.cjs' };
  expect(recreo(['simulate', game, '-p', player, '-n', 1], { cwd, env })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('needs WebAssembly'),
  });
});

it('resumes a run that was killed, to the bytes of one run', async () => {
  const cwd = tempFolder({ out: '' });
  const run = [...EASY, '-p', 'random', '-n', 8000, '-t', 1];
  const { child, finished } = startRecreo([...run, '-o', 'out'], { cwd });
  await vi.waitUntil(() => readFileSync(join(cwd, 'out')).length > 1000, {
    timeout: 60_000,
    interval: 5,
  });
  child.kill('SIGKILL');
  await finished;
  expect(recreoJson([...run, '-o', 'out', '--resume'], { cwd })).toEqual(
    recreoJson([...run, '-o', 'whole'], { cwd }),
  );
  expect(readFileSync(join(cwd, 'out')).equals(readFileSync(join(cwd, 'whole')))).toBe(true);
});

it('simulates Lights Out, verifies its replays, and has its environment', () => {
  const cwd = tempFolder({
    'bot.mjs': `export default () => ({ presses }, actions) => (presses < 3 ? actions[presses] : 'pass');`,
  });
  const entryPoints = [join(EXAMPLES, 'lights-out.ts')];
  buildSync({ entryPoints, outfile: join(cwd, 'lights-out.mjs'), bundle: true, format: 'esm' });
  const engine = ['--engine', 'lights-out.mjs'];
  const flags = [
    '-p',
    'bot.mjs',
    '-p',
    'random',
    '-n',
    2,
    '-t',
    1,
    '--max-moves',
    9,
    '--replays',
    '.',
  ];
  const { stdout } = recreo(['simulate', ...engine, ...flags], { cwd });
  expect(stdout).toMatch(/^lights-out: 2 games[^]*Failed +2 games[^]*Stopped +2 games/);

  expect(JSON.parse(recreo(['env', ...engine, '--spec'], { cwd }).stdout).actionCount).toBe(25);

  const verify = (...more) => recreo(['verify', 'player-1-game-2.json', ...more], { cwd });
  expect(verify(...engine).stdout).toBe(
    'Valid. The game of lights-out is still being played, with a score of 0.\n',
  );
  expect(verify(...engine, '--budget', 2)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('more than 2 units'),
  });
  expect(verify().stdout).toContain('Give its --engine.');
  expect(verify('--engine', 'bot.mjs')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('must export an Engine'),
  });
});

it.runIf(deno)('gives the same results under Deno, faults included', () => {
  const cwd = tempFolder({
    'bot.mjs': `export default () => (view, actions) => { while (view.score > 25); return actions[0]; };`,
  });
  const run = [...EASY, '-p', 'bot.mjs', '-p', 'random', '-n', '12', '-t', '1', '--timeout', '1'];
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1' };
  const summary = JSON.parse(
    execFileSync(deno, ['run', '-A', builtCommand(), ...run, '--json'], {
      cwd,
      env,
      timeout: 60_000,
    }),
  );
  expect(summary.players[0].failed).toBeGreaterThan(0);
  expect(summary).toEqual(recreoJson(run, { cwd }));
});
