// A move as it is seen: the block shrinks away, tiles fall, and then columns slide.
import type { Position } from '@recreo/core';
import type { GameEvent } from '@recreo/samegame';

/** When each stage starts and ends, in milliseconds. */
const STAGES = { vanish: [0, 170], fall: [90, 330], slide: [330, 500], points: [0, 900] } as const;

export interface Animation {
  readonly startedAt: number;
  readonly removed: Extract<GameEvent, { type: 'removed' }>;
  /** Where the tile that is now in a cell came from. */
  readonly origins: ReadonlyMap<string, Position>;
}

const keyOf = ({ row, column }: Position) => `${row} ${column}`;

/** The animation of the last move among `events`. */
export function animationOf(events: readonly GameEvent[], now: number): Animation | undefined {
  let animation: Animation | undefined;
  for (const event of events) {
    if (event.type === 'removed')
      animation = { startedAt: now, removed: event, origins: new Map() };
    if (event.type === 'moved' && animation) {
      animation = {
        ...animation,
        origins: new Map(event.moves.map(({ from, to }) => [keyOf(to), from])),
      };
    }
  }
  return animation;
}

/** How far a stage has gone, from 0 to 1. */
export function progress(
  { startedAt }: Animation,
  stage: keyof typeof STAGES,
  now: number,
): number {
  const [start, end] = STAGES[stage];
  return Math.max(0, Math.min(1, (now - startedAt - start) / (end - start)));
}

/** Where to draw the tile that ends up at `to`, in fractions of cells. */
export function placeOf(animation: Animation, to: Position, now: number): Position {
  const from = animation.origins.get(keyOf(to));
  if (!from) return to;
  const fall = progress(animation, 'fall', now) ** 2;
  const slide = 1 - (1 - progress(animation, 'slide', now)) ** 2;
  return {
    row: from.row + (to.row - from.row) * fall,
    column: from.column + (to.column - from.column) * slide,
  };
}
