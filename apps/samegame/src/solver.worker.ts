import { serveTasks } from '@recreo/elements/workers';
import type { State } from '@recreo/samegame';
import { createSearch, type Solution } from '@recreo/samegame/solver';

interface Request {
  readonly state: State;
  readonly milliseconds: number;
}

export interface Progress {
  /** From 0 to 1. */
  readonly done: number;
  readonly best: Solution;
}

/** Some hundredths of a second of searching. */
const POSITIONS_A_REPORT = 100_000;

/** In megabytes: little enough for a phone. */
const MAX_MEMORY = 64;

function solve({ state, milliseconds }: Request, report: (progress: Progress) => void): Solution {
  const search = createSearch(state, { maxMemory: MAX_MEMORY });
  const started = performance.now();
  for (let done = 0; done < 1 && !search.best().optimal;) {
    search.advance(POSITIONS_A_REPORT);
    done = (performance.now() - started) / milliseconds;
    report({ done, best: search.best() });
  }
  return search.best();
}

const TASKS = { solve };

export type Tasks = typeof TASKS;

serveTasks(TASKS);
