// A sixth game. Pressing a lamp switches it and its neighbours, and the aim is to put all out.
// Keeping the contract is all that it takes to get undo, replays and `checkEngine`.
import { createRandom, type Engine, type Position, type Seed, type Transition } from '@recreo/core';
import {
  checkAction,
  checkBoolean,
  checkChoice,
  checkCount,
  checkOptions,
  checkPosition,
  checkSeed,
  copyJson,
  listOf,
  openSave,
  recordOf,
  writeSave,
} from '@recreo/core/authoring';
import type { GameDescription } from '@recreo/simulate';

export interface Options {
  readonly seed: Seed;
}

export interface State {
  /** In reading order. */
  readonly lamps: readonly boolean[];
  readonly presses: number;
}

export type Action = Position & { readonly type: 'press' };

export type GameEvent =
  { readonly type: 'pressed' } | { readonly type: 'gameOver'; readonly status: 'won' };

const SIDE = 5;
const SHUFFLES = 7;
const FULL_MARKS = 100;
const SAVE = { game: 'lights-out', version: 1, rulesVersion: 1 };

const PRESSES = Array.from({ length: SIDE * SIDE }, (_, i): Action => ({
  type: 'press',
  row: Math.floor(i / SIDE),
  column: i % SIDE,
}));

function press(lamps: readonly boolean[], { row, column }: Position): boolean[] {
  const isNear = (lamp: Position) => Math.abs(lamp.row - row) + Math.abs(lamp.column - column) <= 1;
  return PRESSES.map((lamp, i) => lamps[i] !== isNear(lamp));
}

/** Dealt by pressing lamps on a dark board, so it can always be solved. */
function initialize(options: Options): State {
  const random = createRandom(checkSeed(checkOptions(options, ['seed']).seed));
  const dark = PRESSES.map(() => false);
  return {
    lamps: random
      .shuffle([...PRESSES])
      .slice(0, SHUFFLES)
      .reduce(press, dark),
    presses: 0,
  };
}

const status = ({ lamps }: State) => (lamps.includes(true) ? 'playing' : 'won');

function transition(state: State, action: Action): Transition<State, GameEvent> {
  checkAction(action);
  checkChoice('type', action.type, ['press'], 'invalid-action');
  checkPosition(action, SIDE, SIDE, 'invalid-action');
  if (status(state) === 'won') return { state, events: [] };

  const next = { lamps: press(state.lamps, action), presses: state.presses + 1 };
  const events: GameEvent[] = [{ type: 'pressed' }];
  if (status(next) === 'won') events.push({ type: 'gameOver', status: 'won' });
  return { state: next, events };
}

function deserialize(data: unknown): State {
  const lamps = listOf(checkBoolean, SIDE * SIDE, SIDE * SIDE);
  return openSave(SAVE, data, (saved) => recordOf({ lamps, presses: checkCount })('state', saved));
}

function toText({ lamps }: State): string {
  return lamps.map((lit, i) => (i > 0 && i % SIDE === 0 ? '\n' : '') + (lit ? 'O' : '.')).join('');
}

export const engine: Engine<Options, State, Action, GameEvent, State> = {
  id: SAVE.game,
  rulesVersion: SAVE.rulesVersion,
  initialize,
  transition,
  step: (state, action) => transition(state, action).state,
  actions: (state) => (status(state) === 'won' ? [] : copyJson(PRESSES)),
  status,
  result: (state) => ({
    score: status(state) === 'won' ? Math.max(1, FULL_MARKS - state.presses) : 0,
  }),
  view: copyJson,
  toText,
  serialize: (state) => writeSave(SAVE, state),
  deserialize,
};

/** For `recreo simulate --engine`, `recreo env --engine` and Gymnasium. */
export default {
  engine,
  encoding: {
    parts: [{ name: 'lamps', shape: [SIDE, SIDE], low: 0, high: 1 }],
    observe: ({ lamps }) => lamps,
    actions: PRESSES,
  },
} satisfies GameDescription<typeof engine>;
