// A lock as it is seen. The engine has moved on already, so none of this holds up the next piece.
import { clamp } from '@recreo/core/authoring';
import type { GameEvent } from '@recreo/tetris';
import { describeLock, lastOf, type Wording } from './feedback';

/** When each stage starts and ends, in milliseconds. */
const STAGES = {
  streak: [0, 220],
  shine: [0, 200],
  burst: [0, 560],
  collapse: [150, 270],
  words: [0, 1300],
  fade: [150, 750],
} as const;

export type Stage = keyof typeof STAGES;

export const LONGEST_STAGE = STAGES.words[1];

export type Motion = NonNullable<ReturnType<typeof motionOf>>;

/** The motion of the last lock among `events`, which starts now. */
export function motionOf(events: readonly GameEvent[], wording: Wording) {
  const locked = lastOf(events, 'locked');
  if (!locked) return undefined;
  const index = events.indexOf(locked);
  const before = events[index - 1];
  const after = events[index + 1];
  return {
    startedAt: performance.now(),
    locked,
    cleared: after?.type === 'cleared' ? after : undefined,
    /** How far the piece was hard dropped. */
    dropped: before?.type === 'hardDropped' ? before.rows : 0,
    words: describeLock(events, wording),
  };
}

/** How far a stage has gone, from 0 to 1. */
export function progress({ startedAt }: Motion, stage: Stage, now: number): number {
  const [start, end] = STAGES[stage];
  return clamp((now - startedAt - start) / (end - start), 0, 1);
}
