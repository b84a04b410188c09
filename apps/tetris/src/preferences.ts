// What the player chose last time: the kind of game, the keys, and how fast they repeat.
import { createKeyRepeat } from '@recreo/tetris';
import { createStore, field, h, numberInput, openDialog } from '@recreo/ui';
import * as v from 'valibot';
import { t } from './words';

export const MODES = ['endless', 'sprint', 'ultra', 'puzzle', 'versus'] as const;

export const RULES = ['classic', 'guideline'] as const;

/** Gravity is at its fastest by here under both rule sets. */
export const MAX_LEVEL = 20;

export const MAX_STRENGTH = 10;

/** How many pieces a perfect-clear puzzle may take. */
export const PUZZLE_PIECES = { min: 4, max: 10 };

export const MAX_NAME_LENGTH = 24;

const MAX_WAIT = 60;

export const upTo = (max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(max));

const wait = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_WAIT));

const schema = v.object({
  rules: v.picklist(RULES),
  level: upTo(MAX_LEVEL),
  mode: v.optional(v.picklist(MODES), 'endless'),
  /** SRS+, half turns and spins of every piece. */
  modern: v.optional(v.boolean(), false),
  pentominoes: v.optional(v.boolean(), false),
  strength: v.optional(upTo(MAX_STRENGTH), 4),
  pieces: v.optional(v.pipe(upTo(PUZZLE_PIECES.max), v.minValue(PUZZLE_PIECES.min)), 4),
  delay: wait,
  interval: wait,
  softDropInterval: v.optional(wait),
  /** What the others in a room see. */
  name: v.optional(v.string()),
  /** By command. Absent while they are the usual ones. */
  keys: v.optional(v.record(v.string(), v.pipe(v.array(v.string()), v.maxLength(2), v.readonly()))),
});

export type Preferences = v.InferOutput<typeof schema>;

const { delay, interval } = createKeyRepeat();

const store = createStore({
  key: 'tetris:preferences',
  version: 3,
  schema,
  // All that versions 2 and 3 add is optional.
  migrate: (data) => data,
  fallback: v.parse(schema, { rules: 'classic', level: 1, delay, interval }),
});

export const preferences = (): Preferences => store.get();

export function prefer(change: Partial<Preferences>): void {
  store.set({ ...preferences(), ...change });
}

export async function askForKeyRepeat(): Promise<void> {
  const now = preferences();
  const inputs = (['delay', 'interval', 'softDropInterval'] as const).map((name) => {
    const input = numberInput(now[name] ?? now.interval, 0, MAX_WAIT);
    input.step = 'any';
    input.inputMode = 'decimal';
    return [name, input] as const;
  });
  const fields = inputs.map(([name, input]) => field(t()[name], input));
  const accepted = await openDialog({
    title: t().keyRepeat,
    accept: t().apply,
    body: [h('p', {}, t().keyRepeatNote), h('div', { class: 'pairs' }, ...fields)],
  });
  if (accepted)
    prefer(Object.fromEntries(inputs.map(([name, input]) => [name, input.valueAsNumber])));
}
