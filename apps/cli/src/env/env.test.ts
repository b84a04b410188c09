import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createEnvironment, ENVIRONMENT_GAMES } from '@recreo/simulate/env';
import { describe, expect, it } from 'vitest';
import { countdown } from '../../../../packages/simulate/src/bots.fixture';
import { findProgram, requirement } from '../../../../tests/support/requirements.js';
import { APP, builtCommand, recreo, tempFolder } from '../common/command.fixture';

function frame(kind, data) {
  const body = Buffer.from(data);
  const length = Buffer.alloc(4);
  length.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(kind), length, body]);
}

describe('recreo env', () => {
  const args = ['env', 'samegame', '--options', '{"board":["AAAB"]}'];

  it('answers in the frames of version 1, and goes on after a refusal', () => {
    const input = Buffer.concat([
      frame('X', ''),
      frame('S', [0]),
      frame('R', '["a"]'),
      frame('S', [2, 0, 0, 0]),
    ]);
    const spec = recreo([...args, '--spec']).stdout.trim();
    expect(JSON.parse(spec)).toMatchObject({ format: 'recreo-env', version: 1, actionCount: 4 });
    const refusal = (message) => frame('E', JSON.stringify({ code: 'invalid-argument', message }));
    const zero = Array(8).fill(0);
    const one = [0, 0, 0, 0, 0, 0, 0xf0, 0x3f];
    expect(execFileSync(process.execPath, [builtCommand(), ...args], { input })).toEqual(
      Buffer.concat([
        frame('J', spec),
        refusal('No request is called "X".'),
        refusal('An action takes four bytes.'),
        frame('O', [zero, zero, [1, 1, 1, 2], [1, 1, 1, 0], 0, 0, 0].flat()),
        frame('O', [one, one, [2, 0, 0, 0], [0, 0, 0, 0], 1, 0, 0].flat()),
      ]),
    );
  });

  it('adds the statuses in version 2', () => {
    const board = { seeds: 1, options: { board: ['AAAA'] } };
    const input = Buffer.concat([frame('R', JSON.stringify(board)), frame('S', [0, 0, 0, 0])]);
    const command = [builtCommand(), ...args, '--protocol', '2'];
    const output = execFileSync(process.execPath, command, { input });
    // The observation, the mask, terminated, truncated, changed, and the status `won`.
    expect([...output.subarray(-12)]).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1]);
  });

  it('answers the sample of version 2 as that says', () => {
    const lines = readFileSync(join(APP, 'samples/env-2.jsonl'), 'utf8').trim().split('\n');
    const steps = lines.map((line) => JSON.parse(line));
    const requests = steps
      .slice(1)
      .map(({ client: { kind, hex, json } }) =>
        frame(kind, hex ? Buffer.from(hex, 'hex') : JSON.stringify(json)),
      );
    const command = [builtCommand(), 'env', ...steps[0].args];
    let output = execFileSync(process.execPath, command, { input: Buffer.concat(requests) });
    for (const { server } of steps) {
      const kind = output.toString('latin1', 0, 1);
      const body = output.subarray(5, 5 + output.readUInt32LE(1));
      const content = server.hex ? { hex: body.toString('hex') } : { json: JSON.parse(body) };
      expect({ kind, ...content }).toMatchObject(server);
      output = output.subarray(5 + body.length);
    }
    expect(output).toHaveLength(0);
  });

  it.each([
    [[], 2, 'Name a game, or give --engine.'],
    [['life'], 2, 'Expected one of samegame'],
    [['tetris-versus', '--opponent', 'best'], 1, 'opponent must be one of "solver"'],
    [['--engine', 'gone.mjs'], 1, 'gone.mjs does not load.'],
    [['--engine', 'bare.mjs'], 1, 'countdown needs a description with an "encoding"'],
    [['tetris', '--engine', 'bare.mjs'], 2, 'bare.mjs is the engine of countdown, not of tetris.'],
    [['--engine', 'broken.mjs'], 1, 'broken.mjs failed. ReferenceError'],
  ])('refuses %j in one line', (flags, status, message) => {
    const cwd = tempFolder({
      'bare.mjs': countdown(),
      'broken.mjs': `${countdown()} export default { engine, encoding: () => nothing };`,
    });
    const run = recreo(['env', '--spec', ...flags], { cwd });
    expect([run.status, ...run.stderr.split('\n')]).toEqual([
      status,
      expect.stringContaining(message),
      '',
    ]);
  });

  it.each([
    ['reset 1\n', 'not in the frames'],
    ['R', 'in the middle of a frame'],
  ])('ends on the input %j', (input, message) => {
    expect(recreo(args, { input })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  });
});

const candidate = process.env.RECREO_PYTHON ?? findProgram('python3');
const python = requirement(
  'Python with gymnasium and pytest (from conda-forge; RECREO_PYTHON names it)',
  candidate && spawnSync(candidate, ['-c', 'import gymnasium, pytest']).status === 0 && candidate,
);

describe.runIf(python)('recreo_gym', () => {
  function runPython(...args) {
    const bin = tempFolder({
      recreo: `#!/bin/sh\nexec "${process.execPath}" "${builtCommand()}" "$@"\n`,
    });
    chmodSync(join(bin, 'recreo'), 0o755);
    const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, PYTHONPATH: 'src' };
    return spawnSync(python, ['-B', ...args], {
      cwd: join(APP, '../../packages/gym'),
      env,
      encoding: 'utf8',
    });
  }

  it('passes its own tests', () => {
    const { status, stdout } = runPython('-m', 'pytest', '-q', '-p', 'no:cacheprovider');
    expect(status, stdout).toBe(0);
  });

  it('registers every game that has an environment', () => {
    const script = `import gymnasium, recreo_gym
print(*(it.kwargs["game"] or "" for it in gymnasium.registry.values() if it.namespace == "recreo"))`;
    expect(runPython('-c', script).stdout.trim().split(' ')).toEqual(ENVIRONMENT_GAMES);
  });

  it('plays from a seed the episodes that Node does', () => {
    const names = ['SameGame', 'Tetris', 'Minesweeper', 'Arkanoid'];
    const script = `
import hashlib, sys, gymnasium, recreo_gym
for name in sys.argv[1:]:
    envs, seen = gymnasium.make_vec(f"recreo/{name}-v0", 1), hashlib.sha256()
    envs.reset(seed=42)
    for i in range(300):
        allowed = envs.action_masks()[0].nonzero()[0].tolist() or [0]
        for array in envs.step([allowed[i * i % len(allowed)]])[:3]:
            seen.update(array.tobytes())
    print(seen.hexdigest())`;
    const digests = names.map((name) => {
      const env = createEnvironment({ game: name.toLowerCase() });
      const seen = createHash('sha256');
      let now = env.reset(42);
      for (let i = 0; i < 300; i++) {
        const allowed = [...now.masks.keys()].filter((action) => now.masks[action]);
        now = env.step([allowed[(i * i) % allowed.length] ?? 0]);
        seen.update(now.observations).update(now.rewards).update(now.terminated);
      }
      return `${seen.digest('hex')}\n`;
    });
    expect(runPython('-c', script, ...names)).toMatchObject({
      stdout: digests.join(''),
      stderr: '',
    });
  });
});
