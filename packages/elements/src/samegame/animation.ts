// A move as it is seen: the block shrinks away, tiles fall, and then columns slide.
import type { Position } from '@recreo/core';
import { clamp } from '@recreo/core/authoring';
import type { GameEvent } from '@recreo/samegame';

/** When each stage starts and ends, in milliseconds. */
const STAGES = { vanish: [0, 170], fall: [90, 330], slide: [330, 500], points: [0, 900] } as const;

/** A move at one moment. `vanish` and `rise` go from 0 to 1, for its block and its points. */
export interface Moment {
  readonly removed: Extract<GameEvent, { type: 'removed' }>;
  readonly vanish: number;
  readonly rise: number;
  /** Where to draw the tile that ends up at `to`, in fractions of cells. */
  placeOf(to: Position): Position;
}

const keyOf = ({ row, column }: Position) => `${row} ${column}`;

/** Starts to animate the last move among `events`. Each call of the result gives it as it is then. */
export function animate(events: readonly GameEvent[]): (() => Moment) | undefined {
  const removed = events.filter((event) => event.type === 'removed').at(-1);
  if (!removed) return undefined;
  const moved = events.slice(events.indexOf(removed)).find((event) => event.type === 'moved');
  const origins = new Map(moved?.moves.map(({ from, to }) => [keyOf(to), from]));
  const startedAt = performance.now();
  return () => {
    const age = performance.now() - startedAt;
    const progress = ([start, end]: readonly [number, number]) =>
      clamp((age - start) / (end - start), 0, 1);
    const fall = progress(STAGES.fall) ** 2;
    const slide = 1 - (1 - progress(STAGES.slide)) ** 2;
    function placeOf(to: Position): Position {
      const { row, column } = origins.get(keyOf(to)) ?? to;
      return { row: row + (to.row - row) * fall, column: column + (to.column - column) * slide };
    }
    return { removed, vanish: progress(STAGES.vanish), rise: progress(STAGES.points), placeOf };
  };
}
