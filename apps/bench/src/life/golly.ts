import { existsSync } from 'node:fs';
import { findProgram } from '../../../../scripts/programs.js';
import { missingPeer } from '../harness/benchmark';
import { runProgram, type Job, type Measure } from './processes';

/** Where Debian keeps Golly's patterns. */
export const PATTERNS = '/usr/share/golly/Patterns';

/** Golly's algorithm, and the generations that it is asked for at a time. */
export interface Setup {
  readonly algorithm: 'QuickLife' | 'HashLife' | 'Generations';
  readonly step: number;
}

/** Whether Golly and its patterns are here. If not, it says so. */
export function hasGolly(): boolean {
  if (findProgram('bgolly') && existsSync(PATTERNS)) return true;
  missingPeer('bgolly', 'golly');
  return false;
}

/** Times Golly at its quietest, with no population to count, less its time to read the file. */
export function timeGolly({ algorithm, step }: Setup, job: Job): Measure {
  const run = (generations: number) =>
    runGolly(algorithm, { ...job, generations }, ['-q', '-q', '-i', step]);
  const loading = run(0).processSeconds;
  const { processSeconds, megabytes } = run(job.generations);
  return { seconds: processSeconds - loading, processSeconds, megabytes };
}

/** The population that Golly gives at the end of a job. */
export function askGolly({ algorithm }: Setup, job: Job): string {
  const { stdout } = runGolly(algorithm, job, ['-i', job.generations]);
  return stdout.trimEnd().split(' ').at(-1)!.replaceAll(',', '');
}

function runGolly(algorithm: Setup['algorithm'], job: Job, flags: readonly (string | number)[]) {
  const { file, generations, maxMemory } = job;
  const args = ['-a', algorithm, '-M', maxMemory, '-m', generations, ...flags, file];
  return runProgram(findProgram('bgolly')!, args);
}
