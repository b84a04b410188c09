// Follows a timeline off the page's thread, and sends back only the pixels in sight.
import type { Options, State } from '@recreo/life';
import { createTimeline, reportOn, type Request, type Timeline } from './timeline';

export function createTasks(initialize: (options: Options) => State) {
  let timeline: Timeline;
  return {
    /** `start` comes with the first request about each timeline. */
    report({ start, generation, viewport }: Request & { readonly start: Options | undefined }) {
      if (start) timeline = createTimeline(initialize(start));
      return reportOn(timeline.approach(generation), viewport);
    },
  };
}

export type Tasks = ReturnType<typeof createTasks>;
