import { GameError, type AnyEngine, type Status, type Tagged } from '@recreo/core';
import { integerSchema, isRecord, show } from '@recreo/core/authoring';
import * as v from 'valibot';
import { RunError } from '../errors';

/** A stretch of an observation. The parts lie one after another, each in reading order. */
export interface Part {
  readonly name: string;
  readonly shape: readonly number[];
  readonly low: number;
  readonly high: number;
}

/** A number, a truth value as 0 or 1, or a list of these that may be nested. */
export type Numbers = number | boolean | ArrayLike<Numbers>;

/** How a game turns into numbers: a list of its actions, and a function that observes a view. */
export interface Encoding<View, Action> {
  readonly parts: readonly Part[];
  /** `float32` by default. */
  readonly dtype?: 'uint8' | 'float32';
  /** The default of an environment's `maxSteps`: 100,000 without it. */
  readonly maxSteps?: number;
  /** What each number stands for. The mask allows those that the engine's `actions` list. */
  readonly actions: readonly Action[];
  /** The numbers of all the parts, in order. */
  readonly observe: (view: View) => Numbers;
  /** The names of what `measure` gives. */
  readonly features?: readonly string[];
  /** Numbers to choose an allowed action by, such as those of the board that it would leave. */
  readonly measure?: (view: View, action: Action) => Numbers;
}

/** An encoding that writes its arrays itself, for speed or for actions that depend on the position. */
export interface CustomEncoding<View, Action, State> extends Omit<
  Encoding<View, Action>,
  'actions' | 'observe' | 'measure'
> {
  readonly actionCount: number;
  /** How many numbers at the end of an observation seldom change, and are sent only when they do. */
  readonly steady?: number;
  /** The rate at which to show its frames, where a step is not `ticksPerStep` or one tick long. */
  readonly stepsPerSecond?: number;
  /** Called for each agent of an environment. */
  readonly createEncoder: (output: EncoderOutput) => Encoder<View, Action, State>;
}

/** The arrays of one agent. They keep what was last written to them. */
export interface EncoderOutput {
  readonly values: Uint8Array | Float32Array;
  readonly mask: Uint8Array;
  /** The index in `values` at which a part starts. */
  readonly startOf: (part: string) => number;
  /** To be called whenever the `steady` numbers are written. */
  readonly markSteadyChanged: () => void;
}

/**
 * Encodes the positions of one game, episode after episode. It either observes the game that the engine
 * plays, or has a `playout` that plays in the engine's place. `listed` gives the engine's `actions`.
 */
export type Encoder<View, Action, State> = {
  /** What an action stands for in the position last observed, the step's ticks included. */
  decode(action: number): readonly Action[];
  /** The `features` of an allowed action in that position. */
  measure?(view: View, action: number): ArrayLike<number>;
} & (
  | {
      /** Writes the observation and the mask. */
      observe(view: View, listed: () => readonly Action[]): void;
      /** Does the same without a view, where little has changed in a step, or gives false. */
      update?(state: State, before: State, listed: () => readonly Action[]): boolean;
      readonly playout?: never;
    }
  | {
      /**
       * For a game of one player. It writes the observation and the mask on each `load` and `play`.
       * The engine catches up, by what `decode` gave, only when its state is asked for.
       */
      readonly playout: {
        load(state: State): void;
        play(action: number): void;
        readonly score: number;
        readonly status: Status;
      };
      readonly observe?: never;
      readonly update?: never;
    }
);

/** An encoding, or a function that makes one from the first view where it depends on the options. */
export type GameEncoding<
  Game extends AnyEngine = AnyEngine,
  View = ReturnType<Game['view']>,
  Action = ReturnType<Game['actions']>[number],
> =
  | Encoding<View, Action>
  | ((
      start: View,
      ticksPerStep?: number,
    ) => Encoding<View, Action> | CustomEncoding<View, Action, ReturnType<Game['initialize']>>);

export type AnyEncoding = CustomEncoding<unknown, Tagged, unknown>;

export function part(name: string, shape: readonly number[], high = 1, low = 0): Part {
  return { name, shape, low, high };
}

export const lengthOf = (parts: readonly Part[]): number =>
  parts.reduce((sum, { shape }) => sum + shape.reduce((a, b) => a * b), 0);

/** `actions`, followed by a step's ticks if it has any. */
export function thenWait<Action>(actions: readonly Action[], count: number) {
  return count > 0 ? [...actions, { type: 'tick', count } as const] : actions;
}

const listOf = (item: v.GenericSchema) => v.pipe(v.array(item), v.nonEmpty('it is empty'));
const count = integerSchema(1);
const bound = v.pipe(v.number(), v.finite());

const LAYOUT = {
  parts: listOf(
    v.strictObject({ name: v.string(), shape: listOf(count), low: bound, high: bound }),
  ),
  dtype: v.optional(v.picklist(['uint8', 'float32'])),
  maxSteps: v.optional(count),
  features: v.optional(v.array(v.string())),
};
const PLAIN = {
  actions: listOf(v.object({ type: v.string() })),
  observe: v.function(),
  measure: v.optional(v.function()),
};
const CUSTOM = {
  actionCount: count,
  steady: v.optional(integerSchema()),
  stepsPerSecond: v.optional(v.pipe(v.number(), v.gtValue(0))),
  createEncoder: v.function(),
};

/** The schema of a `GameEncoding`, and of what its function returns. */
export const ENCODING: v.GenericSchema = v.lazy((given) => {
  if (typeof given === 'function') return v.function();
  const isCustom = isRecord(given) && 'createEncoder' in given;
  return v.strictObject({ ...LAYOUT, ...(isCustom ? CUSTOM : PLAIN) });
});

/** A plain encoding as one that writes its arrays. `ticks` pass after each action. */
export function toCustom(plain: Encoding<unknown, Tagged>, ticks: number): AnyEncoding {
  const { actions, observe, measure, ...layout } = plain;
  const keys = actions.map(keyOf);
  const meanings = actions.map((action) => thenWait(action.type === 'tick' ? [] : [action], ticks));
  const nothing = thenWait([], ticks);
  return {
    ...layout,
    actionCount: actions.length,
    createEncoder: ({ values, mask }) => ({
      observe(view, listed) {
        values.set(checkObservation(flatten(observe(view)), plain));
        const allowed = new Set(listed().map(keyOf));
        // An engine need not list waiting, and may list it with any count.
        keys.forEach((key, i) => (mask[i] = +(allowed.has(key) || actions[i]!.type === 'tick')));
      },
      decode: (action) => (mask[action] ? meanings[action]! : nothing),
      measure: (view, action) => flatten(measure?.(view, actions[action]!) ?? []) as number[],
    }),
  };
}

/** How an encoding's arrays would not fit those of `usual`, if they would not. */
export function findMisfit(encoding: AnyEncoding, usual: AnyEncoding): string | undefined {
  const describe = ({ parts, actionCount }: AnyEncoding) =>
    `${actionCount} actions and ${parts.map((it) => `${it.name} ${it.shape.join(' × ')}`).join(', ')}`;
  if (describe(encoding) !== describe(usual))
    return `it has ${describe(encoding)}, not ${describe(usual)}`;
  const wider = encoding.parts.find(
    ({ low, high }, i) => low < usual.parts[i]!.low || high > usual.parts[i]!.high,
  );
  if (wider) return `its ${wider.name} runs from ${wider.low} to ${wider.high}`;
  const others = ['dtype', 'steady', 'features'] as const;
  const other = others.find((name) => String(encoding[name]) !== String(usual[name]));
  return other && `its encoding differs in ${other}`;
}

/** The features of each action that a mask allows, one action after another. */
export function measureAllowed(
  encoder: Encoder<unknown, Tagged, unknown>,
  view: unknown,
  mask: Uint8Array,
  { length }: readonly string[],
): Float32Array {
  const allowed: number[] = [];
  for (let at = mask.indexOf(1); at >= 0; at = mask.indexOf(1, at + 1)) allowed.push(at);
  const all = new Float32Array(allowed.length * length);
  allowed.forEach((action, i) => {
    const numbers = encoder.measure?.(view, action) ?? [];
    if (numbers.length !== length) {
      const message = `The encoding names ${length} features, and measure gave ${numbers.length}.`;
      throw new GameError('invalid-options', message);
    }
    all.set(numbers, i * length);
  });
  return all;
}

/** The same text for equal actions, whatever the order of their keys. */
const keyOf = (action: Tagged) => JSON.stringify(action, (_, value: unknown) => sortKeys(value));

function sortKeys(value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function flatten(numbers: unknown, flat: unknown[] = []): unknown[] {
  const isList = Array.isArray(numbers) || ArrayBuffer.isView(numbers);
  if (isList) for (const item of numbers as unknown[]) flatten(item, flat);
  else flat.push(typeof numbers === 'boolean' ? +numbers : numbers);
  return flat;
}

/** A typed array would silently wrap or round what does not fit. */
function checkObservation(flat: unknown[], { parts, dtype }: Encoding<unknown, Tagged>): number[] {
  const length = lengthOf(parts);
  if (flat.length !== length) throw misfit(`${flat.length} numbers, and its parts hold ${length}`);
  let at = 0;
  for (const part of parts) {
    const { name, low, high } = part;
    const fail = (why: string) => misfit(`${show(flat[at])} in ${show(name)}, which is ${why}`);
    for (const end = at + lengthOf([part]); at < end; at++) {
      const value = flat[at];
      const isInBounds = typeof value === 'number' && value >= low && value <= high;
      if (!isInBounds) throw fail(`from ${low} to ${high}`);
      if (dtype === 'uint8' && value !== (value & 255)) throw fail('not a byte');
    }
  }
  return flat as number[];
}

/** It comes in the middle of a step, which cannot be taken back. */
const misfit = (what: string) => new RunError(`The encoding's observe gave ${what}.`);
