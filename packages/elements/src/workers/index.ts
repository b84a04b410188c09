// Both sides of a call to a browser worker. Import the worker's module with `?worker&inline`, which
// starts it from a Blob and so works from `file://`. It is not in `shared`, where esbuild would load it
// with every element that has a worker, before that is needed.
import { GameError, type ErrorCode } from '@recreo/core';

/** What a worker can do, by name. A task takes one input, and may report progress as it goes. */
type TaskTable = Readonly<Record<string, (input: never, report: never) => unknown>>;

/** An error goes as its parts, since cloning would lose its class. */
type Reply =
  | { readonly progress: unknown }
  | { readonly output: unknown }
  | { readonly code: ErrorCode; readonly message: string; readonly line: number | undefined };

export interface WorkerClient<Tasks extends TaskTable> {
  /** Runs a task, after any earlier ones. It rejects with the task's `GameError`, if it throws one. */
  call<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    onProgress?: Parameters<Tasks[Name]>[1],
  ): Promise<ReturnType<Tasks[Name]>>;
  /** Ends the worker at once. The calls under way never settle, and the next starts a new worker. */
  cancel(this: void): void;
}

/** Makes the worker that it is called in answer a `WorkerClient`. */
export function serveTasks(tasks: TaskTable): void {
  const reply = (message: Reply) => postMessage(message);
  const report = (progress: unknown) => reply({ progress });
  addEventListener('message', ({ data }: MessageEvent<{ name: string; input: never }>) => {
    try {
      reply({ output: tasks[data.name]!(data.input, report as never) });
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      reply({ code: error.code, message: error.message, line: error.line });
    }
  });
}

/** The worker starts at a call, and ends when none is left, unless it has state to `keepAlive`. */
export function createWorkerClient<Tasks extends TaskTable>(
  TaskWorker: new () => Worker,
  { keepAlive = false } = {},
): WorkerClient<Tasks> {
  let worker: Worker | undefined;
  /** The oldest first, which is the order of the replies. */
  let calls: { resolve(output: unknown): void; reject(error: Error): void; onProgress: unknown }[] =
    [];

  function cancel(): void {
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    worker = undefined;
    calls = [];
  }

  function takeCall() {
    const call = calls.shift();
    if (calls.length === 0 && !keepAlive) cancel();
    return call;
  }

  function start(): Worker {
    const started = new TaskWorker();
    started.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('output' in data) takeCall()?.resolve(data.output);
      else if ('code' in data)
        takeCall()?.reject(
          Object.assign(new GameError(data.code, data.message), { line: data.line }),
        );
      else (calls[0]?.onProgress as ((progress: unknown) => void) | undefined)?.(data.progress);
    };
    // A worker that has crashed, or could not load, will answer none of them.
    started.onerror = ({ message }) => {
      const lost = calls;
      cancel();
      for (const call of lost) call.reject(new Error(message));
    };
    return started;
  }

  return {
    cancel,
    call: (name, input, onProgress) =>
      new Promise((resolve, reject) => {
        (worker ??= start()).postMessage({ name, input });
        calls.push({ resolve, reject, onProgress });
      }),
  };
}
