import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { addFinds, type Finds } from '@recreo/life/census';
import type { Range } from '@recreo/simulate';
import { sizeOf, Workers } from '@recreo/simulate/internal';
import { workerUrl } from '../../common/workers';
import type { Results } from './results-file';

/** Searches the soups that `results` lacks, and gives what it has come to after each batch. */
export async function* search(
  results: Results,
  threads: number,
  signal: AbortSignal,
): AsyncGenerator<Results> {
  const { settings: workerData, first, last, searched } = results;
  const rest = { first: first + searched, last };
  const startWorker = () => new Worker(workerUrl('life/census/search'), { workerData });
  const workers = new Workers(Array.from({ length: Math.min(threads, sizeOf(rest)) }, startWorker));

  async function ask(worker: Worker, batch: Range) {
    worker.postMessage(batch);
    const [finds] = (await once(worker, 'message')) as [Finds];
    return { finds, size: sizeOf(batch) };
  }
  const run = (batch: Range) =>
    workers.lend((worker) => workers.time(sizeOf(batch), () => ask(worker, batch)));
  try {
    for await (const { finds, size } of workers.inOrder(rest, run, signal)) {
      const objects = addFinds(results.objects, finds);
      yield (results = { ...results, searched: results.searched + size, objects });
    }
  } finally {
    workers.dropWaiting();
    await Promise.all(workers.all.map((worker) => worker.terminate()));
  }
}
