// A pattern's fate is known once a generation repeats an earlier one. Brent's method finds that with
// one state in hand: each generation is compared with a checkpoint, which moves up at each power of two.
import { population } from '../queries';
import { isBounded } from '../surface';
import { step } from '../transition';
import type { State } from '../types';
import { shapeOf, summaryOf } from './shape';

export const tick = (state: State, count = 1): State => step(state, { type: 'tick', count });

/** A generation that is known to come again, and how soon. */
export function findCycle(
  state: State,
  limit: number,
): { from: number; period: number } | undefined {
  const { rule, surface } = state.universe;
  const refills = rule.hasB0 && isBounded(surface);
  const seen = new Set<string>();
  for (let from = 0; ; from = Math.min(2 * from || 1, limit)) {
    const summary = summaryOf(state);
    if (population(state) === 0n && !refills) return { from, period: 1 };
    // The last checkpoint is worth running on from only if it looks like an earlier generation.
    if (from === limit && !seen.has(summary)) return undefined;
    seen.add(summary);

    const checkpoint = state;
    let cells: string | undefined;
    const steps = from === limit ? limit : Math.min(from || 1, limit - from);
    for (let period = 1; period <= steps; period++) {
      state = tick(state);
      const reached = summaryOf(state);
      if (period < steps) seen.add(reached);
      if (reached !== summary) continue;
      if (shapeOf(state).cells === (cells ??= shapeOf(checkpoint).cells)) return { from, period };
    }
    if (from === limit) return undefined;
  }
}

/** The first generation of a cycle that generation `within` is in, by bisection. */
export function findStart(state: State, within: number, period: number): number {
  const repeats = (start: State) => shapeOf(start).cells === shapeOf(tick(start, period)).cells;
  if (repeats(state)) return 0;
  let before = 0;
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    const reached = tick(state, middle - before);
    if (repeats(reached)) within = middle;
    else {
      before = middle;
      state = reached;
    }
  }
  return within;
}
