import { GameError } from '@recreo/core';
import { refresh } from './dom';
import { notify } from './notices';
import { common } from './words';
import type { JobMessage } from '../worker/messages';

export interface JobOptions<Input, Progress, Output> {
  readonly input: Input;
  readonly onProgress?: (progress: Progress) => void;
  readonly onDone: (output: Output) => void;
  /** Called after the player has been told what went wrong. */
  readonly onFail?: (error: GameError | undefined) => void;
}

export interface Job {
  /** Stops the work at once. No callback runs afterwards. */
  cancel(): void;
}

/**
 * Runs long work in a worker of its own, whose module calls `serveJob`. Import that module with
 * `?worker&inline`, which starts it from a Blob and so works from `file://`.
 */
export function startJob<Input, Progress, Output>(
  JobWorker: new () => Worker,
  { input, onProgress, onDone, onFail }: JobOptions<Input, Progress, Output>,
): Job {
  const worker = new JobWorker();
  const cancel = () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  const fail = (error?: GameError) => {
    notify(() => common().failed, 'problem', error?.message);
    onFail?.(error);
  };
  worker.onmessage = ({ data }: MessageEvent<JobMessage<Progress, Output>>) => {
    if (data.type !== 'progress') cancel();
    if (data.type === 'progress') onProgress?.(data.progress);
    else if (data.type === 'done') onDone(data.output);
    else fail(new GameError(data.code, data.message));
    refresh();
  };
  worker.onerror = () => {
    cancel();
    fail();
    refresh();
  };
  worker.postMessage(input);
  return { cancel };
}
