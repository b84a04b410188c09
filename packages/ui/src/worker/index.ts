// The worker's side of `startJob`. It is apart from the rest, which needs a document.
import { GameError } from '@recreo/core';
import type { JobMessage } from './messages';

/** Makes this worker do `work` with the input that it is sent. */
export function serveJob(work: (input: never, report: (progress: unknown) => void) => unknown) {
  const send = (message: JobMessage<unknown, unknown>) => postMessage(message);
  const report = (progress: unknown) => send({ type: 'progress', progress });
  addEventListener('message', ({ data }) => {
    try {
      send({ type: 'done', output: work(data as never, report) });
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      send({ type: 'failed', code: error.code, message: error.message });
    }
  });
}
