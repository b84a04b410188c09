// The display's frames, which move a game on and draw its canvases.
import { effect } from '@preact/signals-core';
import type { Controller } from './types';

/**
 * Tells a controller of the time on each of the display's frames, and asks for none while it has
 * nothing to do. It returns what stops it.
 */
export function runLoop(controller: Pick<Controller, 'running' | 'advance'>): () => void {
  return effect(() => {
    if (!controller.running) return undefined;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      const elapsed = now - (last ?? now);
      last = now;
      controller.advance(elapsed);
      // Otherwise the picture would be a frame behind the game.
      paintNow();
    });
    return () => cancelAnimationFrame(request);
  });
}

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
