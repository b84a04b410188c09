import { execFileSync, spawnSync } from 'node:child_process';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { inRepository } from '../harness/system';

const PYTHON = process.env.RECREO_PYTHON ?? 'python3';
const PEER = 'CartPole-v1, synchronous';

/** How many times as fast as the peer each is to be. */
const TARGETS = {
  'Tetris by keys': 8,
  Arkanoid: 5,
  SameGame: 2,
  Minesweeper: 2,
  'Tetris by placements': 0.7,
};

/** Runs a script where it can import `recreo_gym`, if Gymnasium is installed. */
function runPython(script: string): string | undefined {
  if (spawnSync(PYTHON, ['-c', 'import gymnasium']).status !== 0) {
    console.log('  Gymnasium was not found. Set RECREO_PYTHON to a Python that has it.');
    return undefined;
  }
  const env = { ...process.env, PYTHONPATH: inRepository('packages/gym/src') };
  return execFileSync(PYTHON, [inRepository(script)], { env, encoding: 'utf8' });
}

function compareRates(): void {
  const output = runPython('apps/bench/src/env/rates.py');
  if (output === undefined) return;
  const rates = JSON.parse(output) as Record<string, number>;
  for (const [name, rate] of Object.entries(rates)) figure(name, rate, 'steps/s');
  for (const [name, atLeast] of Object.entries(TARGETS)) {
    target(`${name} against CartPole`, rates[name]! / rates[PEER]!, 'times', { atLeast });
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
