import type { Seed } from './random';

/** A value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** A cell, counted from 0 at the top left. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** Where a game stands. `ended` is for a game that stops with neither a win nor a loss. */
export type Status = 'playing' | 'won' | 'lost' | 'ended';

/** What a game is ranked by. */
export interface Result {
  readonly score: number;
  /** The time played, where the game has a clock. */
  readonly ticks?: number;
}

/** What every action and event is: JSON, told apart by `type`. */
export interface Tagged {
  readonly type: string;
}

/** The passing of time. One tick of count n equals n ticks of count 1. */
export interface Tick {
  readonly type: 'tick';
  /** 1 by default. */
  readonly count?: number;
}

/** The next state, and what happened on the way: the cue for sound and animation. */
export interface Transition<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/**
 * A game as pure functions over immutable states. A move that the rules refuse returns the same
 * state object and no events. Misuse throws a `GameError`.
 */
export interface Engine<Options, State, Action, Event, View> {
  /** The game's name in saves and replays. */
  readonly id: string;
  /** Raised when the same options and actions would give a different game. See `upgrade`. */
  readonly rulesVersion: number;
  /** Real-time games only: how many `tick` actions make a second. */
  readonly ticksPerSecond?: number;
  /** The same for a game that never moves by itself, but is timed where its `result` has `ticks`. */
  readonly stopwatchRate?: number;

  /** Starts a game. The same options always give the same one. */
  initialize(this: void, options: Options): State;
  /** The next state, and what happened on the way. */
  transition(this: void, state: State, action: Action): Transition<State, Event>;
  /** `transition` without the events. It folds: `actions.reduce(step, start)`. */
  step(this: void, state: State, action: Action): State;

  /** Actions worth trying now, for bots and generic tests. Empty once the game is over. */
  actions(this: void, state: State): readonly Action[];
  /** Where the game stands. */
  status(this: void, state: State): Status;
  /** What the game is ranked by. */
  result(this: void, state: State): Result;
  /** All that a player may know, as JSON: enough to draw the game or to play it. */
  view(this: void, state: State): View;
  /** The game drawn in plain text. */
  toText(this: void, state: State): string;

  /** A save, which carries the game's id, a format version and `rulesVersion`. */
  serialize(this: void, state: State): Json;
  /** Checks a save and gives its state. */
  deserialize(this: void, data: unknown): State;

  /** The work that an action would take, in about microseconds, where that is not one a move or tick. */
  cost?(this: void, state: State, action: Action): number;
  /** The same for `initialize`, where that plays a part of the game. It throws as `initialize` does. */
  initialCost?(this: void, options: Options): number;
  /**
   * The options under which this engine plays a game of an earlier `rulesVersion` as it was played.
   * Without this, such replays are refused. `options` are unchecked: leave faults to `initialize`.
   */
  // To return `Options` would stop an engine from being an `Engine<never, …>`.
  upgrade?(this: void, options: Options, rulesVersion: number): unknown;

  /** How many play this game, in seats that count from 0. Without this, one does. */
  seatCount?(this: void, state: State): number;
  /** The seat that may play this action now. A game of several seats needs it. */
  seatOf?(this: void, state: State, action: Action): number;
  /** What a seat may know, or a watcher for `null`. Without this, all may know the `view`. */
  viewFor?(this: void, state: State, seat: number | null): View;
  /** The same for events. Without this, all are told of each, unless the engine has `viewFor`. */
  eventsFor?(this: void, events: readonly Event[], seat: number | null): readonly Event[];
  /** The action with which a seat gives up. */
  resignation?(this: void, seat: number): Action;
  /**
   * Real-time games only: these unchecked options, changed so that a move takes at least `ticks`
   * to affect another seat. Each player can then foresee their own game across a network.
   */
  withLatency?(this: void, options: Options, ticks: number): unknown;
}

/**
 * Foresees an action from a seat's view, so that it shows before the server has answered. It gives
 * the next view as `state`, without any guess at what is hidden, and the events that are certain.
 * As with an engine, a refused move gives the same object. `undefined` leaves it to the server.
 */
export type Predictor<View, Action, Event> = (
  view: View,
  action: Action,
  seat: number | null,
) => Transition<View, Event> | undefined;

/** Some game's engine, for code that treats its options, states and events as opaque. */
export type AnyEngine = Engine<unknown, unknown, Tagged, unknown, unknown>;

/**
 * A bot. It is called once for each game, with a seed unrelated to the game's, and gives the
 * function that chooses the next action or actions from what a player can see.
 */
export type Player<View, Action> = (options: {
  seed: Seed;
}) => (view: View, actions: readonly Action[]) => Action | readonly Action[];
