import { Worker } from 'node:worker_threads';
import type { Solution } from '@recreo/samegame/solver';
import { countOf, formatNumber } from '../common/output';
import { startProgress } from '../common/progress';
import { workerUrl } from '../common/workers';
import type { Job, Report } from './solve.worker';

/** Runs each job on a thread, to the end of its positions or else for `seconds`, to beat `first`. */
export async function search(
  jobs: readonly Job[],
  first: Solution,
  { seconds, positions }: { readonly seconds: number; readonly positions?: number },
  signal: AbortSignal,
): Promise<Solution> {
  const started = performance.now();
  const workers = jobs.map((job) => new Worker(workerUrl('samegame/solve'), { workerData: job }));
  const progress = startProgress('Searching', positions ?? seconds);
  const latest = jobs.map((): Report => ({ best: first, positions: 0 }));
  const showProgress = () => {
    const seen = latest.reduce((sum, report) => sum + report.positions, 0);
    const done = positions === undefined ? (performance.now() - started) / 1000 : seen;
    const { score } = bestOf(first, latest);
    progress.update(done, `best ${formatNumber(score)}, ${countOf(seen, 'position')}`);
  };
  let running = workers.length;
  let record = -Infinity;
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((stop, fail) => {
      signal.addEventListener('abort', stop);
      if (positions === undefined) timer = setTimeout(stop, seconds * 1000);
      workers.forEach((worker, thread) => {
        worker.on('error', fail);
        worker.on('exit', () => --running === 0 && stop(undefined));
        worker.on('message', (report: Report) => {
          latest[thread] = report;
          showProgress();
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
    progress.stop();
  }
  return bestOf(first, latest);
}

/** The highest score. Among equals, a proof, and then the earliest thread's. */
function bestOf(first: Solution, reports: readonly Report[]): Solution {
  const beats = (a: Solution, b: Solution) => a.score > b.score || (a.optimal && !b.optimal);
  return reports.reduce((leader, { best }) => (beats(best, leader) ? best : leader), first);
}
