import { GameError } from '@recreo/core';
import type { Answer, Call } from './remote';
import { createService } from './service';

const service = createService(() => performance.now());

function answer({ name, input }: Call): Answer {
  try {
    return { output: service[name](input as never) };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { code: error.code, message: error.message };
  }
}

addEventListener('message', ({ data }: MessageEvent<Call>) => postMessage(answer(data)));
