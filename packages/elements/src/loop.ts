import { effect } from '@preact/signals-core';
import { paintNow } from './shared/paint-queue';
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
