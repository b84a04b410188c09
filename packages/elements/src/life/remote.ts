// Timelines followed in a worker, which sends back only the pixels in sight.
import { GameError, type ErrorCode } from '@recreo/core';
import { toPattern, type Options } from '@recreo/life';
import type { Report, Request, Timeline } from './timeline';
import LifeWorker from './worker?worker&inline';

/** `start` comes with the first question about each timeline. */
export type Question = Request & { readonly start?: Options };

/** An error goes as its parts, since cloning would lose its class. */
export type Answer = Report | { readonly code: ErrorCode; readonly message: string };

export interface Remote {
  /** Takes one question at a time. */
  ask(timeline: Timeline, request: Request, options: Options | undefined): Promise<Report>;
  /** Stops the worker at once. A question under way is never answered. */
  close(): void;
}

export function startRemote(): Remote {
  const worker = new LifeWorker();
  let followed: Timeline | undefined;
  return {
    ask(timeline, request, { maxMemory } = {}) {
      const start = timeline !== followed && {
        pattern: toPattern(timeline.start),
        ...(maxMemory && { maxMemory }),
      };
      followed = timeline;
      worker.postMessage({ ...request, ...(start && { start }) } satisfies Question);
      return new Promise((resolve, reject) => {
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.onmessage = ({ data }: MessageEvent<Answer>) =>
          'view' in data ? resolve(data) : reject(new GameError(data.code, data.message));
      });
    },
    close: () => worker.terminate(),
  };
}
