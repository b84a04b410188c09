import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { figure, target, type Benchmark } from '../harness/benchmark';
import { median } from '../harness/rates';
import { folderNamedBy, runCommand, withFolder } from '../harness/system';

/** A search runs for hours, so take enough that warming up each thread counts for little. */
const SOUPS = 200_000;
const ROUNDS = 3;

/** Soups a second over a whole process, from its start to its results. */
function rateOf(search: () => unknown): number {
  const start = performance.now();
  search();
  return (1000 * SOUPS) / (performance.now() - start);
}

const ours = (threads: number) =>
  rateOf(() => runCommand(['life', 'census', '-n', SOUPS, '--threads', threads]));

/** It numbers the soups from 0, so all but one are the same. It leaves a log where it runs. */
function theirs(program: string): number {
  const args = ['-n', String(SOUPS), '-s', '1-', '-t', '1'];
  return withFolder((cwd) => rateOf(() => execFileSync(program, args, { cwd, stdio: 'ignore' })));
}

export const census: Benchmark = {
  name: 'census',
  about: 'soups a second, beside a built apgluxe_offline in the folder that APGLUXE names',
  slow: true,
  run() {
    const folder = folderNamedBy('APGLUXE');
    const rounds = Array.from({ length: ROUNDS }, () => ({
      one: ours(1),
      two: ours(2),
      peer: folder ? theirs(join(folder, 'apgluxe')) : 0,
    }));
    const rate = (key: 'one' | 'two' | 'peer') => median(rounds.map((round) => round[key]));
    figure('Recreo on one thread', rate('one'), 'soups a second');
    target('  on two, beside one', rate('two') / rate('one'), '×', { atLeast: 1.8 });
    if (!folder) return;
    figure('apgluxe on one thread', rate('peer'), 'soups a second');
    target('Recreo beside apgluxe', rate('one') / rate('peer'), '×', { atLeast: 1.5 });
  },
};
