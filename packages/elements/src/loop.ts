// The display's frames, which move a game on and draw its canvases.
import { effect } from '@preact/signals-core';
import type { Controller } from './types';

/**
 * Tells a controller of the time on each of the display's frames, and asks for none while it has
 * nothing to do. It returns what stops it.
 */
export function runLoop(
  controller: Pick<Controller, 'running' | 'advance'> & Partial<Pick<Controller, 'subscribe'>>,
): () => void {
  return effect(() => {
    if (!controller.running) return undefined;
    let last = startOfTiming();
    // A game that is loaded has its own time, and none of what passed before.
    const unsubscribe = controller.subscribe?.(({ cause }) => {
      if (cause === 'start') last = startOfTiming();
    });
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      const elapsed = Math.max(0, now - (last ?? now));
      last = now;
      controller.advance(elapsed);
      // Otherwise the picture would be a frame behind the game.
      paintNow();
    });
    return () => {
      cancelAnimationFrame(request);
      unsubscribe?.();
    };
  });
}

/** Time counts from the next frame, but a hidden page may have none for long. */
const startOfTiming = () =>
  'document' in globalThis && document.hidden ? performance.now() : undefined;

/** The canvases that wait to be drawn. They share one frame, and each is drawn once in it. */
const waiting = new Set<() => void>();
let request: number | undefined;

export function requestPaint(paint: () => void): void {
  waiting.add(paint);
  request ??= requestAnimationFrame(paintNow);
}

export function cancelPaint(paint: () => void): void {
  waiting.delete(paint);
  if (waiting.size > 0 || request === undefined) return;
  cancelAnimationFrame(request);
  request = undefined;
}

function paintNow(): void {
  const due = [...waiting];
  due.forEach(cancelPaint);
  for (const paint of due) paint();
}
