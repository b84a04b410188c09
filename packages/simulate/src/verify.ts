import type { Replay, ReplayFault, Result, Status, VerifyOptions } from '@recreo/core';
import { askOnce } from './worker-process';

/** The verdict of `verifyReplay`, without the last state. */
export interface EngineVerdict {
  readonly valid: boolean;
  /** The `id` of the engine. */
  readonly game: string;
  readonly status?: Status;
  readonly result?: Result;
  readonly fault?: ReplayFault;
}

/** Runs `verifyReplay` on the engine that the module at `path` exports, in a process of its own. */
export function verifyWithEngine(
  path: string,
  replay: Replay,
  demands: VerifyOptions = {},
): Promise<EngineVerdict> {
  // A task travels as JSON, which has no infinity.
  const finite = Object.entries(demands).map(
    ([name, value]) => [name, value === Infinity ? Number.MAX_VALUE : value] as const,
  );
  return askOnce({ type: 'verify', path, replay, demands: Object.fromEntries(finite) });
}
