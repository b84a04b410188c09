import type { AnyEngine, Tagged } from './engine';

/** Runs stay this short, so that a game's moves can be counted exactly. */
const MAX_RUN = 4_294_967_296;

/** How many ticks `action` is, or 0 if it is anything but a tick with an ordinary count. */
export function tickCount(action: Tagged): number {
  if (action.type !== 'tick') return 0;
  const { count = 1 } = action as { count?: unknown };
  const ordinary = typeof count === 'number' && Number.isInteger(count);
  return ordinary && count > 0 && count <= MAX_RUN ? count : 0;
}

/**
 * A run of ticks, as an action of a game that is known to have them.
 *
 * @hidden Internal to Recreo's packages.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- a checked cast
export function ticks<Action extends Tagged>(count: number): Action {
  return (count === 1 ? { type: 'tick' } : { type: 'tick', count }) as Action;
}

/**
 * Adds `action` to the end of `list`, merged into the run of ticks that it continues.
 *
 * @hidden Internal to Recreo's packages.
 */
export function pushMerged<Action extends Tagged>(list: Action[], action: Action): void {
  const last = list.at(-1);
  const before = last ? tickCount(last) : 0;
  const added = tickCount(action);
  if (before > 0 && added > 0 && before + added <= MAX_RUN) {
    list[list.length - 1] = ticks(before + added);
  } else {
    list.push(action);
  }
}

/**
 * How time passes in a game.
 *
 * @hidden Internal to Recreo's packages.
 */
export function clockOf(engine: AnyEngine, state: unknown): 'none' | 'real-time' | 'stopwatch' {
  if (engine.ticksPerSecond) return 'real-time';
  return engine.stopwatchRate && engine.result(state).ticks !== undefined ? 'stopwatch' : 'none';
}
