import { GameError, type ErrorCode } from '@recreo/core';
import { startJob } from '@recreo/ui';
import { answerTo, type Tasks } from './tasks';
import TaskWorker from './tasks.worker?worker&inline';

/** A pattern of this many characters is read sooner than a worker starts. */
const SMALL_TEXT = 2000;

/** Whether a pattern is short, and has no count that stands for thousands of cells. */
export const isSmall = (text: string | Uint8Array): boolean =>
  text.length <= SMALL_TEXT &&
  !/\d{4}/.test(typeof text === 'string' ? text : String.fromCharCode(...text));

interface Handlers<Output> {
  readonly onDone: (output: Output) => void;
  readonly onRefusal: (error: GameError) => void;
  /** Does the work at once, on the page's thread. */
  readonly isQuick?: boolean;
}

/** Runs one of the `TASKS` in a worker, and returns what cancels it. */
export function runTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  { onDone, onRefusal, isQuick }: Handlers<ReturnType<Tasks[Name]>>,
): () => void {
  type Answer = { output: ReturnType<Tasks[Name]> } | { code: ErrorCode; message: string };
  const receive = (answer: Answer) =>
    'output' in answer
      ? onDone(answer.output)
      : onRefusal(new GameError(answer.code, answer.message));
  if (isQuick) {
    receive(answerTo(name, input) as Answer);
    return () => undefined;
  }
  const job = startJob(TaskWorker, { input: { name, input }, onDone: receive });
  return () => job.cancel();
}
