// Follows a timeline off the page's thread, and sends back only the pixels in sight.
import { initialize, type Options } from '@recreo/life';
import { serveTasks } from '../workers';
import { createTimeline, reportOn, type Request, type Timeline } from './timeline';

let timeline: Timeline;

const TASKS = {
  /** `start` comes with the first request about each timeline. */
  report({ start, generation, viewport }: Request & { readonly start: Options | undefined }) {
    if (start) timeline = createTimeline(initialize(start));
    return reportOn(timeline.approach(generation), viewport);
  },
};

export type Tasks = typeof TASKS;

serveTasks(TASKS);
