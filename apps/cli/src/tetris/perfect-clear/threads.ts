import { Worker } from 'node:worker_threads';
import { GameError } from '@recreo/core';
import { EXIT, UserError } from '../../common/errors';
import { interruptible } from '../../common/interrupt';
import { startProgress } from '../../common/progress';
import { workerUrl } from '../../common/workers';
import type { Job, Message } from './search.worker';

/** Runs a shard of the job on each thread, until all have a result or those so far are enough. */
export function runShards<Result>(
  job: Job,
  count: number,
  areEnough: (results: readonly Result[]) => boolean = () => false,
): Promise<Result[]> {
  return interruptible(async (signal) => {
    const workers = Array.from({ length: count }, (_, i) => {
      const workerData: Job = { ...job, shard: { index: i + 1, count } };
      return new Worker(workerUrl('tetris/perfect-clear/search'), { workerData });
    });
    const progress = startProgress('Searching', count);
    const done = workers.map(() => 0);
    const results: Result[] = [];
    try {
      return await new Promise((finish, fail) => {
        signal.addEventListener('abort', () => fail(new UserError('Cancelled.', EXIT.interrupted)));
        workers.forEach((worker, thread) => {
          worker.on('error', fail);
          worker.on('message', (message: Message<Result>) => {
            if ('code' in message) {
              fail(new GameError(message.code, message.message));
              return;
            }
            done[thread] = 'done' in message ? message.done : 1;
            progress.update(done.reduce((sum, share) => sum + share));
            if ('done' in message) return;
            results.push(message.result);
            if (results.length === count || areEnough(results)) finish([...results]);
          });
        });
      });
    } finally {
      await Promise.all(workers.map((worker) => worker.terminate()));
      progress.stop();
    }
  });
}
