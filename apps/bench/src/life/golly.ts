import { existsSync } from 'node:fs';
import { findProgram } from '../../../../scripts/programs.js';
import { figure, formatNumber, missingPeer, target, type Benchmark } from '../harness/benchmark';
import { withFolder } from '../harness/system';
import {
  alternate,
  checkEqual,
  runProgram,
  runRecreo,
  RULES,
  type Job,
  type Measure,
} from './processes';

/** Where Debian keeps Golly's patterns. */
export const PATTERNS = '/usr/share/golly/Patterns';

/** Golly's algorithm, and the generations that it is asked for at a time. */
export interface Setup {
  readonly algorithm: 'QuickLife' | 'HashLife' | 'Generations' | 'Larger than Life' | 'RuleLoader';
  readonly step: number;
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
function askGolly({ algorithm }: Setup, job: Job): string {
  const { stdout } = runGolly(algorithm, job, ['-i', job.generations]);
  return stdout.trimEnd().split(' ').at(-1)!.replaceAll(',', '');
}

function runGolly(algorithm: Setup['algorithm'], job: Job, flags: readonly (string | number)[]) {
  const { file, generations, maxMemory } = job;
  const args = [
    '-a',
    algorithm,
    '-s',
    `${RULES}/`,
    '-M',
    maxMemory,
    '-m',
    generations,
    ...flags,
    file,
  ];
  return runProgram(findProgram('bgolly')!, args);
}

/** A job, and how Golly's best user would run it. */
export interface Comparison extends Setup {
  readonly name: string;
  readonly job: Job;
  /** Where Golly is much faster on other, similar work, that is what it is timed on. */
  readonly gollyJob?: Job;
  /** Where Golly would take minutes over the whole job, the generation at which they are compared. */
  readonly checkedAt?: number;
}

/** How many times as fast as Golly we are: in the generations alone, and in the whole process. */
export type Ratios = Record<'seconds' | 'processSeconds', number>;

/** Runs both programs, checks that they agree, and prints their times and memory. */
export function compare(comparison: Comparison, atLeast: number, rounds: number): Ratios {
  const { name, job, gollyJob = job, checkedAt, algorithm, step } = comparison;
  const [ours, theirs] = alternate(
    rounds,
    () => runRecreo(job),
    () => timeGolly(comparison, gollyJob),
  );
  const checked = checkedAt ? { ...job, generations: checkedAt } : job;
  const { population } = checkedAt ? runRecreo(checked) : ours;
  checkEqual(name, population, askGolly(comparison, checked));
  target(name, theirs.seconds / ours.seconds, '×', { atLeast });
  describe('Recreo', ours);
  describe(`Golly's ${algorithm}, in steps of ${formatNumber(step)}`, theirs);
  figure(`  Population at ${formatNumber(checked.generations)}, equal in both`, Number(population));
  return {
    seconds: theirs.seconds / ours.seconds,
    processSeconds: theirs.processSeconds / ours.processSeconds,
  };
}

export function reportMean(ratios: readonly Ratios[], atLeast: number): void {
  const meanOf = (key: keyof Ratios) =>
    ratios.reduce((product, ratio) => product * ratio[key], 1) ** (1 / ratios.length);
  figure('Geometric mean with starting up and reading', meanOf('processSeconds'), '×');
  target('Geometric mean', meanOf('seconds'), '×', { atLeast });
}

function describe(program: string, { seconds, megabytes }: Measure): void {
  const memory = megabytes ? `peak ${formatNumber(megabytes)} MB` : 'peak unknown without GNU time';
  figure(`  ${program}`, seconds, `s, ${memory}`);
}

/** A benchmark that needs Golly and its patterns, and says so if they are missing. */
export const withGolly = (
  name: string,
  about: string,
  run: (folder: string) => void,
): Benchmark => ({
  name,
  about,
  run() {
    if (findProgram('bgolly') && existsSync(PATTERNS)) withFolder(run);
    else missingPeer('bgolly', 'golly');
  },
});
