import { randomSeed } from '@recreo/core';
import type { engine, Side } from '@recreo/tetris/versus';
import { createWorkerClient } from '../workers';
import type { Controller } from '../types';
import { followPlans, type Planner, type PlanRequest } from './plans';
import type { Tasks } from './worker';
import OpponentWorker from './worker?worker&inline';

/** Has the bot play a side, thinking in a worker. It returns what ends both. */
export function startOpponent(
  controller: Controller<typeof engine>,
  side: Side,
  strength: number,
): () => void {
  const client = createWorkerClient<Tasks>(OpponentWorker, { keepAlive: true });
  let onThisThread: Planner | undefined;

  async function think(request: PlanRequest) {
    if (onThisThread) return onThisThread(request);
    try {
      return await client.call('plan', { ...request, strength });
    } catch {
      // A page's Content-Security-Policy may forbid workers.
      client.cancel();
      onThisThread = (await import('./opponent')).createPlanner(strength, randomSeed());
      return onThisThread(request);
    }
  }

  const stop = followPlans(controller, side, think);
  return () => {
    stop();
    client.cancel();
  };
}
