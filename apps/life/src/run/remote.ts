// Calls to a worker that lives on between them, which the shared `startJob` does not.
import { GameError, type ErrorCode } from '@recreo/core';
import type { Service } from './service';
import LifeWorker from './worker?worker&inline';

export interface Call {
  readonly name: keyof Service;
  readonly input: unknown;
}

/** An error goes as its parts, since cloning would lose its class. */
export type Answer =
  { readonly output: unknown } | { readonly code: ErrorCode; readonly message: string };

export interface Remote {
  call<Name extends keyof Service>(
    name: Name,
    input: Parameters<Service[Name]>[0],
  ): Promise<ReturnType<Service[Name]>>;
  /** Stops the worker at once. Calls under way never settle. */
  close(): void;
}

export function startRemote(): Remote {
  const worker = new LifeWorker();
  const waiting: { resolve: (output: never) => void; reject: (error: Error) => void }[] = [];
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    const caller = waiting.shift();
    if ('output' in data) caller?.resolve(data.output as never);
    else caller?.reject(new GameError(data.code, data.message));
  };
  worker.onerror = ({ message }) => waiting.shift()?.reject(new Error(message));
  return {
    call(name, input) {
      worker.postMessage({ name, input } satisfies Call);
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    close() {
      waiting.length = 0;
      worker.terminate();
    },
  };
}
