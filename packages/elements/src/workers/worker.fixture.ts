import { vi } from 'vitest';

/** A class of workers that run in this thread. `serve` does what a worker's module does. */
export function fakeWorker(serve: () => unknown) {
  return class FakeWorker {
    /** Those that have started and not been ended. */
    static readonly running = new Set<FakeWorker>();
    onmessage: ((event: { data: unknown }) => void) | null = null;
    onerror: ((error: unknown) => void) | null = null;
    private readonly listener = new Promise<(event: { data: unknown }) => void>((resolve) => {
      vi.stubGlobal('addEventListener', (_: string, listener: never) => resolve(listener));
      serve();
    });

    constructor() {
      FakeWorker.running.add(this);
    }

    postMessage(message: unknown): void {
      void this.listener
        .then((listener) => {
          vi.stubGlobal('postMessage', (data: unknown) =>
            this.onmessage?.({ data: structuredClone(data) }),
          );
          listener({ data: structuredClone(message) });
        })
        .catch((error: unknown) => this.onerror?.(error));
    }

    terminate(): void {
      FakeWorker.running.delete(this);
    }
  };
}
