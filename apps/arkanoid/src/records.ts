import type { View } from '@recreo/arkanoid';
import { createBestScores, createStore } from '@recreo/ui/legacy';
import * as v from 'valibot';

/** The best classic time of this browser session, and the best arcade scores of all time. */
export function createRecords() {
  const scores = createBestScores({ game: 'arkanoid' });
  const time = createStore({
    key: 'arkanoid:best-time',
    area: 'session',
    version: 1,
    schema: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))),
    fallback: null,
  });
  let bestTicks = time.get();

  return {
    bestTicks: () => bestTicks,
    arcadeScores: () => scores.list(() => 'arcade'),

    /** Enters a game that a person has finished, and says whether it is the best so far. */
    enter({ builtIn, rules, status, score, ticks }: View): boolean {
      if (!builtIn) return false;
      if (rules === 'arcade') return score > 0 && scores.record('arcade', score);
      if (status !== 'won' || ticks >= (bestTicks ?? Infinity)) return false;
      time.set((bestTicks = ticks));
      return true;
    },
  };
}
