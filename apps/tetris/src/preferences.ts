// What the player chose last time: the rules, the starting level and how fast keys repeat.
import { createKeyRepeat } from '@recreo/tetris';
import { createStore, field, h, numberInput, openDialog } from '@recreo/ui/legacy';
import * as v from 'valibot';
import { t } from './words';

export const RULES = ['classic', 'guideline'] as const;

/** Gravity is at its fastest by here under both rule sets. */
export const MAX_LEVEL = 20;

const MAX_WAIT = 60;

const upTo = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(max));

const schema = v.object({
  rules: v.picklist(RULES),
  level: upTo(MAX_LEVEL),
  delay: upTo(MAX_WAIT),
  interval: upTo(MAX_WAIT),
});

export type Preferences = v.InferOutput<typeof schema>;

const { delay, interval } = createKeyRepeat();

const store = createStore({
  key: 'tetris:preferences',
  version: 1,
  schema,
  fallback: { rules: 'classic', level: 1, delay, interval },
});

export const preferences = (): Preferences => store.get();

export function prefer(change: Partial<Preferences>): void {
  store.set({ ...preferences(), ...change });
}

export async function askForKeyRepeat(): Promise<void> {
  const delay = numberInput(preferences().delay, 1, MAX_WAIT);
  const interval = numberInput(preferences().interval, 1, MAX_WAIT);
  const accepted = await openDialog({
    title: t().keyRepeat,
    accept: t().apply,
    body: [
      h('p', {}, t().keyRepeatNote),
      h('div', { class: 'pairs' }, field(t().delay, delay), field(t().interval, interval)),
    ],
  });
  if (accepted) prefer({ delay: delay.valueAsNumber, interval: interval.valueAsNumber });
}
