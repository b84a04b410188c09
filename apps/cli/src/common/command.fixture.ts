// Runs the real, built command in tests.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The folder of this app, for its examples and samples. */
export const APP = fileURLToPath(new URL('../..', import.meta.url));

export interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs `recreo ARGS…` to its end. */
export function recreo(args: readonly (string | number)[], options: RunOptions = {}): Run {
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    [builtCommand(), ...args.map(String)],
    {
      ...options,
      env: environment(options),
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      timeout: 100_000,
    },
  );
  // A command may rightly stop reading an input that is too large.
  if (error && status === null) throw error;
  return { status, stdout, stderr };
}

/** Runs `recreo ARGS… --json`, which must succeed, and parses what it prints. */
export function recreoJson(args: readonly (string | number)[], options?: RunOptions): unknown {
  const { status, stdout, stderr } = recreo([...args, '--json'], options);
  if (status !== 0) throw new Error(`The command exited with ${String(status)}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Starts `recreo ARGS…`, for a test that signals it or closes its pipes. */
export function startRecreo(
  args: readonly (string | number)[],
  options: Omit<RunOptions, 'input'> = {},
): { child: ChildProcess; finished: Promise<Run> } {
  const settings = { ...options, env: environment(options) };
  const child = spawn(process.execPath, [builtCommand(), ...args.map(String)], settings);
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
  }
  const finished = new Promise<Run>((resolve) => {
    child.on('close', (status) => resolve({ status, ...output }));
  });
  return { child, finished };
}

/** A folder that holds `files` and is removed after the test. */
export function tempFolder(files: Readonly<Record<string, string | Uint8Array>> = {}): string {
  const folder = fs.mkdtempSync(join(tmpdir(), 'recreo-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) fs.writeFileSync(join(folder, name), data);
  return folder;
}

/** The same language and colours for every developer. */
export function environment({ env }: RunOptions): NodeJS.ProcessEnv {
  const locale = { LANGUAGE: '', LC_ALL: '', LC_MESSAGES: '', LANG: 'C' };
  const color = { NO_COLOR: undefined, FORCE_COLOR: undefined, TERM: 'xterm-256color' };
  return { ...process.env, ...locale, ...color, ...env };
}

/** The path of the command, which Vitest builds before these tests. */
export const builtCommand = (): string => join(APP, 'dist/main.js');
