import { GameError, initialize } from '@recreo/life';
import type { Answer, Question } from './remote';
import { createTimeline, reportOn, type Timeline } from './timeline';

let timeline: Timeline;

function answer({ start, generation, sight }: Question): Answer {
  try {
    if (start) timeline = createTimeline(initialize(start));
    return reportOn(timeline.approach(generation), sight);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { code: error.code, message: error.message };
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
