import type { View } from '@recreo/minesweeper';
import { startJob, type Job } from '@recreo/ui/legacy';
import type { Advice } from './advisor.worker';
import AdvisorWorker from './advisor.worker?worker&inline';

/** Asks the solver about one position at a time, off the page's thread. */
export interface Advisor {
  /** Drops any question still unanswered, and asks this one. */
  ask(view: View, use: (advice: Advice) => void): void;
  cancel(): void;
  readonly busy: boolean;
}

export function createAdvisor(): Advisor {
  let job: Job | undefined;
  const cancel = () => {
    job?.cancel();
    job = undefined;
  };
  return {
    cancel,
    ask(input, use) {
      cancel();
      const onDone = (advice: Advice) => {
        job = undefined;
        use(advice);
      };
      job = startJob(AdvisorWorker, { input, onDone, onFail: cancel });
    },
    get busy() {
      return job !== undefined;
    },
  };
}
