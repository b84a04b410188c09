import { parentPort, workerData } from 'node:worker_threads';
import { searchSoups } from '@recreo/life/census';
import type { Range } from '@recreo/simulate';
import type { Settings } from './results-file';

const { rule, seed, budget } = workerData as Settings;

parentPort!.on('message', ({ first, last }: Range) => {
  const seeds = Array.from({ length: last - first + 1 }, (_, i) => `${seed}-${first + i}`);
  parentPort!.postMessage(searchSoups(seeds, { rule, ...budget }));
});
