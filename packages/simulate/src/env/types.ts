import type { Json, Replay, Seed } from '@recreo/core';
import type { GameOptions } from '../description';
import type { ENVIRONMENT_GAMES } from '../games';
import type { Part } from './encoding';

/** Which environment to make. */
export interface EnvironmentOptions<Game = (typeof ENVIRONMENT_GAMES)[number]> {
  /** The name of a built-in game, or a description that has an `encoding`. */
  readonly game: Game;
  /** How many games are stepped together, up to 65,536. 1 by default. */
  readonly count?: number;
  /** The options of the game's `initialize`, without `seed`. A `variant` goes here. */
  readonly options?: GameOptions;
  /** One of the game's `encodings`. Tetris has `keys`, the default, and `placements`, that of its match. */
  readonly actions?: [Game] extends [string] ? 'keys' | 'placements' : string;
  /** The ticks that pass after each action in a game with a clock, up to 3,600. The encoding has a default. */
  readonly ticksPerStep?: number;
  /** An episode is truncated after this many steps. */
  readonly maxSteps?: number;
  /** In a match: 2 to play both sides, or 1, the default, to play side 0 against the `opponent`. */
  readonly agents?: 1 | 2;
  /** One of the game's `players`, by default the first, or `random`, or a `Player`. It is started anew for each turn. */
  readonly opponent?:
    string | ((options: { seed: Seed }) => (view: never, actions: never) => unknown);
  /** With a clock: the turns that the opponent takes in a second, from 0.1 to 60. 2 by default. */
  readonly pace?: number;
}

/** The size of a frame in pixels, each side up to 4,096. */
export interface FrameSize {
  readonly width: number;
  readonly height: number;
}

/** The sizes of an environment, as JSON. */
export interface Spec {
  readonly game: string;
  readonly count: number;
  /** In each game. Agent a of game g has row `g × agents + a` in a step's arrays. */
  readonly agents: 1 | 2;
  /** Of one agent. With a single part it has that part's shape, and otherwise it is flat. */
  readonly observation: {
    readonly dtype: 'uint8' | 'float32';
    readonly shape: readonly number[];
    readonly parts: readonly Part[];
    /** How many numbers at its end seldom change, such as Arkanoid's bricks. */
    readonly steady: number;
  };
  /** An action is a whole number below this. */
  readonly actionCount: number;
  readonly maxSteps: number;
  /** The names of what `features` gives for each action, if anything. */
  readonly features: readonly string[];
  /** The size that `render` draws at by default. */
  readonly frame: FrameSize;
  /** The rate at which to show a frame of each step. */
  readonly stepsPerSecond: number;
}

/** All the agents after a step, one after another. The next step updates these arrays, so only read them. */
export interface Step {
  readonly observations: Uint8Array | Float32Array;
  /** 1 for each action that the rules would accept. Any other only uses up the step. */
  readonly masks: Uint8Array;
  /** The score that the step gained. In a match, 1 for winning it and −1 for losing it. */
  readonly rewards: Float64Array;
  readonly scores: Float64Array;
  /** 0 for `playing`, 1 for `won`, 2 for `lost` and 3 for `ended`. */
  readonly statuses: Uint8Array;
  /** 1 where the game is over. */
  readonly terminated: Uint8Array;
  /** 1 where it is not, but has had `maxSteps`. */
  readonly truncated: Uint8Array;
  /** 1 where the `steady` numbers of the observation may differ from those of the step before. */
  readonly steadyChanged: Uint8Array;
}

/** A seed for each game, where `null` is none, or one whole number, to which game i adds i. */
export type Seeds = Seed | readonly (Seed | null)[];

/** Which games a reset starts, and how. */
export interface ResetOptions {
  /** A truth value for each game. All are started by default. */
  readonly mask?: readonly boolean[];
  /** Changes to the game's options for this one episode, such as a board. The sizes must stay. */
  readonly options?: GameOptions;
}

/** One game at one moment, as JSON. It holds what is hidden from the agent. */
export interface EnvironmentState {
  readonly format: 'recreo-env-state';
  /** The version of this format. */
  readonly version: 1;
  readonly [field: string]: Json;
}

/** Some games that are stepped together. */
export interface Environment {
  readonly spec: Spec;
  /** Starts an episode. A game's later ones are dealt from `SEED-1`, `SEED-2`…, as is this if it gets no seed. */
  reset(seeds?: Seeds, how?: ResetOptions): Step;
  /** Gives the seeds of the next episodes, and leaves those in play alone. */
  seed(seeds: Seeds): void;
  /** Plays an action of each agent. A game that ended in the step before ignores it, and starts anew. */
  step(actions: ArrayLike<number>): Step;
  /** For each action that an agent's mask allows, in order, the numbers that `spec.features` names. */
  features(row?: number): Float32Array;
  /** What an agent sees, as bytes of red, green and blue in reading order. */
  render(row?: number, size?: FrameSize): Uint8Array;
  /** A game's state. Without its `history` it stays small, and a game that is set to it has no replay. */
  getState(index?: number, how?: { readonly history?: boolean }): EnvironmentState;
  /** Sets each game to a state, or leaves it for `null`. The seeds of later episodes are the state's. */
  setStates(states: readonly (EnvironmentState | null)[]): Step;
  /** The replay of a game's episode so far, which is whole in the step that ends it. */
  replay(index?: number): Replay;
  /** A game drawn in plain text. */
  toText(index?: number): string;
}
