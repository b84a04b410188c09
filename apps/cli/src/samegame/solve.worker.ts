import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { State } from '@recreo/samegame';
import { createSearch, type SearchOptions, type Solution } from '@recreo/samegame/solver';

export interface Job {
  readonly state: State;
  readonly options: SearchOptions;
  /** `Infinity` for a thread that runs until it is stopped. */
  readonly positions: number;
}

export interface Report {
  readonly best: Solution;
  readonly positions: number;
}

/** A few hundredths of a second, which is all that stopping the thread can lose. */
const POSITIONS_A_REPORT = 100_000;

const { state, options, positions } = workerData as Job;
const search = createSearch(state, options);
let left = positions;
do {
  for (let news; (news = receiveMessageOnPort(parentPort!));)
    search.adopt((news.message as Solution).moves);
  search.advance(Math.min(left, POSITIONS_A_REPORT));
  left -= POSITIONS_A_REPORT;
  parentPort!.postMessage({ best: search.best(), positions: search.positions } satisfies Report);
} while (left > 0 && !search.best().optimal);
