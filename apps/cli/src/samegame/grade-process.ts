import { fork } from 'node:child_process';
import {
  FUNCTION_NAMES,
  type ExerciseOptions,
  type ExerciseReport,
  type FunctionReport,
} from '@recreo/samegame/exercise';
import { onExit } from 'signal-exit';
import { workerUrl } from '../common/workers';
import type { Job, Message } from './grade.worker';

/** A report on the six functions, or why the module could not be loaded. */
export type Grade = ExerciseReport | { readonly passed: false; readonly error: string };

const MAX_HEAP_MEGABYTES = 512;

/** Grades a module. A function that hangs or ends its process fails, and a new process goes on. */
export async function gradeModule(
  path: string,
  options: ExerciseOptions,
  seconds: number,
): Promise<Grade> {
  const reports: FunctionReport[] = [];
  while (reports.length < FUNCTION_NAMES.length) {
    const run = await runJob(
      { path, names: FUNCTION_NAMES.slice(reports.length), options },
      seconds,
    );
    if (!run.loaded) return { passed: false, error: run.stop! };
    reports.push(...run.reports);
    if (run.stop) reports.push({ passed: false, failure: { message: run.stop } });
  }
  const functions = Object.fromEntries(FUNCTION_NAMES.map((name, i) => [name, reports[i]]));
  return {
    passed: reports.every(({ passed }) => passed),
    functions: functions as ExerciseReport['functions'],
  };
}

interface Run {
  readonly loaded: boolean;
  readonly reports: readonly FunctionReport[];
  /** Why it ended before its last report, if it did. */
  readonly stop: string | undefined;
}

function runJob(job: Job, seconds: number): Promise<Run> {
  const child = fork(workerUrl('samegame/grade'), [JSON.stringify(job)], {
    execArgv: [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const kill = () => void child.kill('SIGKILL');
  const stopWatching = onExit(kill);
  const reports: FunctionReport[] = [];
  let loaded = false;
  return new Promise((resolve, reject) => {
    const finish = (stop?: string) => {
      clearTimeout(timer);
      stopWatching();
      kill();
      resolve({ loaded, reports: [...reports], stop });
    };
    const timer = setTimeout(finish, seconds * 1000, `It did not finish in ${seconds} s.`);
    child.on('error', reject);
    child.on('close', (code) => {
      finish(code === null ? 'It crashed or ran out of memory.' : `It exited with code ${code}.`);
    });
    child.on('message', (message: Message) => {
      timer.refresh();
      if (message.type === 'unloadable') finish(`It cannot be loaded. ${message.cause}`);
      if (message.type === 'loaded') loaded = true;
      if (message.type === 'checked' && reports.push(message.report) === job.names.length) finish();
    });
  });
}
