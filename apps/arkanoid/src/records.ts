import type { Options } from '@recreo/arkanoid';
import { common, createStore, keepRecords, signal, watch } from '@recreo/ui';
import * as v from 'valibot';
import { element, game } from './game';

/** Whether a game is one of the two that this page deals, which a record or a link can name. */
export const isUsual = ({ levels, variant, level }: Options): boolean =>
  !levels && !variant && !level;

/** The best arcade scores of all time. */
export const scores = keepRecords(game, {
  entry({ options, state: { rules, score } }) {
    if (!isUsual(options)) return 'unranked';
    return rules === 'arcade' && score > 0 ? { category: 'arcade', value: score } : undefined;
  },
});

/** The ticks of this tab's fastest classic win. */
export const bestTime = createStore({
  key: 'arkanoid:best-time',
  area: 'session',
  version: 1,
  schema: v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))),
  fallback: null,
});

/** Whether the game that has just ended set the best time. */
export const isBestTime = signal(false);

game.subscribe(({ cause }) => {
  const { options, state } = game.session;
  if (cause === 'start') isBestTime.value = false;
  const counts =
    state.status === 'won' && state.rules === 'classic' && isUsual(options) && !game.assisted;
  if (cause === 'tick' && counts && state.ticks < (bestTime.get() ?? Infinity)) {
    bestTime.set(state.ticks);
    isBestTime.value = true;
  }
});

watch(
  () => {
    const outcome = isBestTime.value ? 'newBest' : scores.outcome();
    return outcome && !game.bot ? common()[outcome] : undefined;
  },
  (verdict) => element.set({ verdict }),
);
