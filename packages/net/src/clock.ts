import type { Snapshot } from './protocol';

/** What each update may move the clock back by, so that it follows a server whose own runs slow. */
const DRIFT_MS = 0.05;

/**
 * Follows the server's clock as the quickest of its messages tell it. So a client is behind by the
 * way down, and its moves arrive a round trip late, with no need to measure either.
 */
export function createClock() {
  let origin = Infinity;
  let tickMs = 0;
  return {
    reset: () => void (origin = Infinity),
    observe({ now, ticksPerSecond }: Snapshot): void {
      tickMs = 1000 / ticksPerSecond;
      origin = Math.min(origin + DRIFT_MS, performance.now() - now * tickMs);
    },
    /** In ticks, with their fraction. */
    read: () => (performance.now() - origin) / tickMs,
  };
}
