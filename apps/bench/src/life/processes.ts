// Each program runs in a process of its own, so that it starts cold and its memory can be told.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatPattern, initialize, toPattern } from '@recreo/life';
import { findProgram } from '../../../../scripts/programs.js';
import { median } from '../harness/rates';
import { inRepository } from '../harness/system';

/** Where Debian keeps Golly's rule files. */
export const RULES = '/usr/share/golly/Rules';

/** What a run of a pattern took. */
export interface Measure {
  /** The generations alone, without starting up and reading the file. */
  readonly seconds: number;
  readonly processSeconds: number;
  /** Unknown without GNU time. */
  readonly megabytes: number | undefined;
}

/** A pattern file and how far to run it. */
export interface Job {
  readonly file: string;
  readonly generations: number;
  readonly maxMemory: number;
  /** The generations in each tick: all of them by default. */
  readonly tick?: number;
  readonly hashLifeOnly?: boolean;
}

/** Runs a program that must succeed. */
export function runProgram(program: string, args: readonly (string | number)[]) {
  const time = process.platform === 'linux' ? findProgram('time') : undefined;
  const words = (time ? ['-f', '%M', program, ...args] : args).map(String);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(time ?? program, words, { encoding: 'utf8' });
  const processSeconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  const megabytes = time ? Number(stderr.trimEnd().split('\n').at(-1)) / 1024 : undefined;
  return { stdout, processSeconds, megabytes };
}

/** Runs a job on our engine. */
export function runRecreo(job: Job): Measure & { population: string } {
  const args = [inRepository('apps/bench/dist/life/run.worker.js'), JSON.stringify(job), RULES];
  const { stdout, ...whole } = runProgram(process.execPath, args);
  return { ...whole, ...(JSON.parse(stdout) as { seconds: number; population: string }) };
}

/** Lets two programs take turns, and gives each one's median run. */
export function alternate<A extends Measure, B extends Measure>(
  count: number,
  a: () => A,
  b: () => B,
): [A, B] {
  const rounds = Array.from({ length: count }, () => [a(), b()] as const);
  return [medianRun(rounds.map(([run]) => run)), medianRun(rounds.map(([, run]) => run))];
}

function medianRun<T extends Measure>(runs: readonly T[]): T {
  const middle = median(runs.map(({ seconds }) => seconds));
  return runs.find(({ seconds }) => seconds === middle)!;
}

/** A comparison means nothing unless both did the same work. */
export function checkEqual(what: string, ours: string, theirs: string): void {
  if (ours !== theirs) throw new Error(`${what}: our population is ${ours}, not ${theirs}.`);
}

/** Enough that no program has to collect garbage. */
export const MAX_MEMORY = 2048;

/** Writes a square soup under `rule`, which says what lies around it, and gives the job of running it. */
export function soupJob(folder: string, rule: string, side: number, generations: number): Job {
  const file = join(folder, `${side}-${rule.replace(/\W/g, '')}.rle`);
  const cells = toPattern(initialize({ width: side, height: side, density: 0.5, seed: 'soup' }));
  writeFileSync(file, formatPattern({ ...cells, rule }));
  return { file, generations, maxMemory: MAX_MEMORY };
}
