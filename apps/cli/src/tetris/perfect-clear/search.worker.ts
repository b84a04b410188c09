import { parentPort, workerData } from 'node:worker_threads';
import { GameError } from '@recreo/core';
import {
  perfectClearRate,
  perfectClears,
  type PerfectClearOptions,
  type PerfectClearRateOptions,
} from '@recreo/tetris/solver';

export type Job = PerfectClearRateOptions | PerfectClearOptions<string>;

export type Message<Result> =
  | { readonly done: number }
  | { readonly result: Result }
  /** An error loses its class between threads. */
  | Pick<GameError, 'code' | 'message'>;

const MILLISECONDS_A_REPORT = 100;

const send = (message: Message<unknown>) => parentPort!.postMessage(message);

let reportedAt = 0;
function onProgress(done: number): void {
  if (performance.now() - reportedAt < MILLISECONDS_A_REPORT) return;
  reportedAt = performance.now();
  send({ done });
}

const job = { ...(workerData as Job), onProgress };
try {
  send({ result: 'patterns' in job ? perfectClearRate(job) : perfectClears<string>(job) });
} catch (error) {
  if (!(error instanceof GameError)) throw error;
  send({ code: error.code, message: error.message });
}
