// The files, processes and clocks that benchmarks use.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The benchmarks run from the root of `apps/bench/dist`. */
export const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const COMMAND = inRepository('apps/cli/dist/main.js');

/** Runs the built command, so that what is measured is what users get. */
export const runCommand = (args: readonly (string | number)[], input?: string): string =>
  execFileSync(process.execPath, [COMMAND, ...args.map(String)], { input, encoding: 'utf8' });

/** The folder that a variable of the environment names, from where the user ran npm. */
export function folderNamedBy(variable: string): string | undefined {
  const folder = process.env[variable];
  return folder ? resolve(process.env.INIT_CWD ?? '', folder) : undefined;
}

/** Runs `work` with a folder for its files. */
export function withFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-bench-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The seconds that all threads have worked since `start`. */
export function cpuSecondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}
