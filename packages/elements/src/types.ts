import type { AnyEngine, Player, Session } from '@recreo/core';
import type { RemoteGame } from '@recreo/net';

/** What starts a game of this engine. */
export type OptionsOf<Game extends AnyEngine> = Parameters<Game['initialize']>[0];
/** A game of this engine at one moment. */
export type StateOf<Game extends AnyEngine> = ReturnType<Game['initialize']>;
/** What this engine can be asked to do. */
export type ActionOf<Game extends AnyEngine> = ReturnType<Game['actions']>[number];
/** What this engine reports. */
export type EventOf<Game extends AnyEngine> = ReturnType<Game['transition']>['events'][number];
/** What this engine shows a player. */
export type ViewOf<Game extends AnyEngine> = ReturnType<Game['view']>;

/** A session of this engine. */
export type GameSession<Game extends AnyEngine> = Session<
  OptionsOf<Game>,
  StateOf<Game>,
  ActionOf<Game>,
  EventOf<Game>,
  ViewOf<Game>
>;

/** A bot for this engine. The controller keeps the time, so any tick that it chooses is dropped. */
export type Bot<Game extends AnyEngine> = Player<ViewOf<Game>, ActionOf<Game>>;

/**
 * Where play stands. `replay` lasts while a recording is shown in place of the player's game. Only
 * a room has `waiting`: for its server, for the other players, or for its countdown.
 */
export type Phase = 'ready' | 'playing' | 'paused' | 'over' | 'replay' | 'waiting';

/**
 * How time passes. A `real-time` game moves by itself and can be paused. A `stopwatch` only
 * measures: it runs from the first move to the end, whatever else happens.
 */
export type Clock = 'none' | 'real-time' | 'stopwatch';

/** What a subscriber is told. */
export interface Change<Event> {
  /**
   * - `start`: the player has another game.
   * - `move`, `tick`: the player's game went forward.
   * - `replay`: the replay went forward.
   * - `jump`: an undo, or a replay opened, sought or closed.
   * - `control`: the phase, the bot, the speed or `assisted` changed.
   */
  readonly cause: 'start' | 'move' | 'tick' | 'replay' | 'jump' | 'control';
  /** What happened on the way. Only going forward has events. */
  readonly events: readonly Event[];
}

/** How a controller runs its engine. */
export interface ControllerOptions<Game extends AnyEngine> {
  /** By default as the engine's `ticksPerSecond` or `stopwatchRate` says, and else `none`. */
  readonly clock?: (this: void, state: StateOf<Game>) => Clock;
  /** The rate of that clock: by default, the engine's. */
  readonly ticksPerSecond?: number;
  /** The pace of bots, and of replays with no clock, unless the game is real-time: 2 by default. */
  readonly movesPerSecond?: number;
  /** The options with which `restart()` follows a game: by default, the same again. */
  readonly nextOptions?: (this: void, last: OptionsOf<Game>) => OptionsOf<Game>;
  /** Whether there is one attempt: no `undo` after the end, and no `restart()` after a move. */
  readonly once?: (this: void) => boolean;
}

/**
 * A game in play. It has no DOM and no timer: `advance` tells it of time, and `runLoop` calls
 * that in a browser. Its properties are signals of `@preact/signals-core`, so an effect follows them.
 */
export interface Controller<Game extends AnyEngine = AnyEngine> {
  /** The player's game. */
  readonly session: GameSession<Game>;
  /** The moment of the recording that is being watched, if one is. */
  readonly replay: GameSession<Game> | undefined;
  /** How far into the replay that is, if it is watched in its own time. */
  readonly replaySeconds: number | undefined;
  /** What belongs on the screen: the replay, or else the player's game. */
  readonly shown: GameSession<Game>;
  /**
   * The game of an element's `room`, once it is connected. It takes the place of the player's game
   * for `view`, `phase` and the moves, and leaves `session` as it was.
   */
  readonly remote?: RemoteGame<ViewOf<Game>, ActionOf<Game>, EventOf<Game>> | undefined;
  /** The view of `shown`, or of `remote`. */
  readonly view: ViewOf<Game>;
  readonly phase: Phase;
  /** The clock of the player's game. */
  readonly clock: Clock;
  /** Whether a real-time game, a bot or a replay would wait for `play`. */
  readonly paused: boolean;
  /** Whether `advance` has anything to do. */
  readonly running: boolean;
  /** How far time has gone into the next tick, from 0 to 1, for drawing between two. */
  readonly fraction: number;
  /** How many times faster than usual `shown` runs. */
  readonly speed: number;
  /** The bot that is playing, if one is. */
  readonly bot: Bot<Game> | undefined;
  /** Whether a bot has played in this game, or `assist` was called. Its replay says so too. */
  readonly assisted: boolean;
  /** Whether a person has begun this game and not finished it, and so has something to lose. */
  readonly inProgress: boolean;

  /** Plays an action, even in a pause. It does nothing while a replay is watched. */
  dispatch(this: void, action: ActionOf<Game>): void;
  undo(this: void): void;
  redo(this: void): void;
  /** Deals another game. If the engine refuses the options it throws, and nothing changes. */
  restart(this: void, options?: OptionsOf<Game>): void;
  /** Makes a session the player's game. Anything else throws, and nothing changes. */
  load(this: void, session: GameSession<Game>): void;
  /** Starts or resumes `shown`. A replay at its end starts over. */
  play(this: void): void;
  pause(this: void): void;
  setSpeed(this: void, speed: number): void;
  /**
   * Hands the game to a bot, which starts at once, or takes it back. Another game has no bot. If it
   * fails it is dropped, the game pauses, and `advance` throws its error.
   */
  setBot(this: void, bot: Bot<Game> | undefined): void;
  /**
   * Call it on a person's input. It starts a game that is ready and takes one back from its bot,
   * and returns whether moves count now.
   */
  takeControl(this: void): boolean;
  /** Marks this game as played with help. */
  assist(this: void): void;

  /** Plays a session's moves in place of the player's game, from the start or from move `from`. */
  watch(this: void, recording: GameSession<Game>, from?: number): void;
  /** Pauses the replay at this move. */
  seek(this: void, move: number): void;
  closeReplay(this: void): void;

  /** Lets time pass, in whole ticks. Beyond a quarter of a second, only a stopwatch counts it. */
  advance(this: void, milliseconds: number): void;
  /** Calls `listener` before each real-time tick, to dispatch what held keys ask for. */
  beforeTick(this: void, listener: () => void): () => void;
  /**
   * Hands the real-time ticks that fall due to `run`, such as for a worker, and plays none itself.
   *
   * @hidden Internal to Life's element.
   */
  routeTicks(this: void, run: (count: number) => void): () => void;
  /**
   * Has these members stand in for its own, except during a replay, or none do. It gives what they
   * need to reach its listeners.
   *
   * @hidden Internal to an element's `room`.
   */
  delegate?(
    this: void,
    members?: object,
  ): {
    readonly notify: (cause: Change<unknown>['cause'], events?: readonly unknown[]) => void;
    readonly tickListeners: Iterable<() => void>;
  };
  /** Calls `listener` after each change. Like `beforeTick`, it returns what undoes it. */
  subscribe(this: void, listener: (change: Change<EventOf<Game>>) => void): () => void;
}
