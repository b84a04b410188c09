import { createClock } from './clock';
import { onDialogOpen } from './dialog';
import { read, refresh, type Live } from './dom';

export interface LoopOptions {
  readonly ticksPerSecond: Live<number>;
  /** Plays the ticks that are due, one or more. */
  readonly tick: (count: number) => void;
  /** Draws a frame, `fraction` of the way into the next tick. */
  readonly draw?: (fraction: number) => void;
  /** Called when the loop stops itself because the tab was hidden or a dialog opened. */
  readonly onInterrupt?: () => void;
}

export interface Loop {
  readonly running: boolean;
  start(): void;
  stop(): void;
}

/** Runs a game on a fixed tick, whatever the display's rate. Time while it is stopped is not owed. */
export function createLoop({ ticksPerSecond, tick, draw, onInterrupt }: LoopOptions): Loop {
  let request: number | undefined;

  function start(): void {
    if (request !== undefined) return;
    const clock = createClock(() => read(ticksPerSecond));
    request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      const { ticks, fraction } = clock.advance(now);
      if (ticks > 0) tick(ticks);
      draw?.(fraction);
    });
  }

  function stop(): void {
    if (request !== undefined) cancelAnimationFrame(request);
    request = undefined;
  }

  function interrupt(): void {
    if (request === undefined) return;
    stop();
    onInterrupt?.();
    refresh();
  }

  onDialogOpen(interrupt);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) interrupt();
  });
  return {
    start,
    stop,
    get running() {
      return request !== undefined;
    },
  };
}
