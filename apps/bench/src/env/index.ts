import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { COMMAND, inRepository, withFolder } from '../harness/system';

const PYTHON = process.env.RECREO_PYTHON ?? 'python3';
const PEER = 'CartPole-v1, synchronous';

/** Runs a script where it can import `recreo_gym` and find `recreo`, if Gymnasium is installed. */
function runPython(script: string): string | undefined {
  if (spawnSync(PYTHON, ['-c', 'import gymnasium']).status !== 0) {
    console.log('  Gymnasium was not found. Set RECREO_PYTHON to a Python that has it.');
    return undefined;
  }
  return withFolder((bin) => {
    chmodSync(COMMAND, 0o755);
    symlinkSync(COMMAND, join(bin, 'recreo'));
    const PATH = `${bin}${delimiter}${process.env.PATH ?? ''}`;
    const env = { ...process.env, PATH, PYTHONPATH: inRepository('packages/gym/src') };
    return execFileSync(PYTHON, [inRepository(script)], { env, encoding: 'utf8' });
  });
}

function compareRates(): void {
  const output = runPython('apps/bench/src/env/rates.py');
  if (output === undefined) return;
  const rates = JSON.parse(output) as Record<string, number>;
  for (const [name, rate] of Object.entries(rates)) figure(name, rate, 'steps/s');
  for (const name of ['Tetris by keys', 'Arkanoid']) {
    target(`${name} against CartPole`, rates[name]! / rates[PEER]!, 'times', { atLeast: 5 });
  }
}

function timeLearning(): void {
  const start = performance.now();
  const output = runPython('apps/examples/src/learn.py');
  if (output === undefined) return;
  for (const line of output.trim().split('\n').slice(-2)) console.log(`  ${line}`);
  target('Learning and testing', (performance.now() - start) / 1000, 's', { under: 60 });
}

export const benchmarks: Benchmark[] = [
  {
    name: 'vectors',
    about: "steps from Python in vectors of 256, beside Gymnasium's CartPole",
    run: compareRates,
  },
  {
    name: 'learning',
    about: 'the NumPy example, which learns Arkanoid and is then set beside random play',
    run: timeLearning,
  },
];
