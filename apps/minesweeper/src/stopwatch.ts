/** The time from the first reveal to the end. The rules have no clock, so the page keeps it. */
export interface Stopwatch {
  seconds(): number;
  /** Starts it, unless it has already started. */
  start(): void;
  stop(): void;
}

/** Calls `onTick` a few times a second while it runs. */
export function createStopwatch(onTick: () => void): Stopwatch {
  let started: number | undefined;
  let stopped: number | undefined;
  let timer: number | undefined;
  return {
    seconds: () => (started === undefined ? 0 : ((stopped ?? performance.now()) - started) / 1000),
    start() {
      started ??= performance.now();
      timer ??= window.setInterval(onTick, 250);
    },
    stop() {
      stopped ??= performance.now();
      clearInterval(timer);
    },
  };
}
