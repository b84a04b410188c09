import { Worker } from 'node:worker_threads';
import { workerUrl } from '../common/workers';
import type { Job, Report } from './solve.worker';

export interface Supervision {
  readonly signal: AbortSignal;
  /** Without it, each job runs to the end of its positions. */
  readonly milliseconds: number | undefined;
  readonly onReports: (reports: readonly Report[]) => void;
}

/** Runs each job on a thread, and gives the last report of those that made one, in their order. */
export async function runJobs(
  jobs: readonly Job[],
  { signal, milliseconds, onReports }: Supervision,
): Promise<Report[]> {
  const latest = jobs.map((): Report | undefined => undefined);
  const reports = () => latest.filter((report) => report !== undefined);
  const workers = jobs.map((job) => new Worker(workerUrl('samegame/solve'), { workerData: job }));
  let running = workers.length;
  let record = -Infinity;
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((stop, fail) => {
      signal.addEventListener('abort', stop);
      if (milliseconds !== undefined) timer = setTimeout(stop, milliseconds);
      workers.forEach((worker, thread) => {
        worker.on('error', fail);
        worker.on('exit', () => --running === 0 && stop(undefined));
        worker.on('message', (report: Report) => {
          latest[thread] = report;
          onReports(reports());
          // Without a clock the result must not depend on which thread is ahead.
          if (!timer) return;
          if (report.best.optimal) stop(undefined);
          if (report.best.score <= record) return;
          record = report.best.score;
          for (const other of workers) if (other !== worker) other.postMessage(report.best);
        });
      });
    });
  } finally {
    clearTimeout(timer);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return reports();
}
