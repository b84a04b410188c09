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
  return askOnce({ type: 'verify', path, replay, demands });
}
