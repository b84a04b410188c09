// What every game's `mount` and custom element offer.
import type { AnyEngine, Result, Status } from '@recreo/core';
import type { ActionOf, Controller, EventOf, GameSession, OptionsOf } from '../types';
import type { CommonLabels } from './labels';

/** How a game is shown and played. `Command` names what its keys do. */
export interface Config<
  Game extends AnyEngine = AnyEngine,
  Labels = CommonLabels,
  Command extends string = string,
> {
  /** The engine's options. A missing seed is random. Other options deal another game. */
  // eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- only for AnyEngine
  readonly options?: Partial<OptionsOf<Game>> | undefined;
  /** A bot plays, game after game, until a person makes a move. */
  readonly autoplay?: boolean;
  /** Takes no input. */
  readonly readonly?: boolean;
  /** Shows the board alone, fitted to the element, and takes no input: a preview. */
  readonly bare?: boolean;
  /** Plays sounds. */
  readonly sound?: boolean;
  /** Text in place of the English. */
  readonly labels?: Partial<Labels> | undefined;
  /** The language that numbers are written in: `en` by default. */
  readonly locale?: string;
  /** The keys of each command, in place of its usual ones: `{ left: ['a'], hold: [] }`. */
  readonly keys?: Readonly<Partial<Record<Command | 'pause', readonly string[]>>> | undefined;
  /** Takes keys while the focus is anywhere in this element, for a page that is all one game. */
  readonly keyTarget?: HTMLElement | undefined;
}

/** A game that `mount` has put in a page. */
export interface Mounted<Game extends AnyEngine, Settings> {
  readonly controller: Controller<Game>;
  /** Changes the settings that it names. If the engine refuses `options` it throws, and none change. */
  set(this: void, config: Settings): void;
  focus(this: void): void;
  /** Takes the game out of the page, with every listener, frame, timer and worker. */
  destroy(this: void): void;
}

/** The DOM events of a game, which bubble. */
export interface GameEventMap<Game extends AnyEngine> {
  /** Each of the engine's events in the player's game. */
  'recreo-event': CustomEvent<EventOf<Game>>;
  /** The end of the player's game. */
  'recreo-end': CustomEvent<{ readonly status: Status; readonly result: Result }>;
  /** Each sound that is played, by its name. */
  'recreo-sound': CustomEvent<string>;
  /** Why the `options` attribute was refused. */
  'recreo-error': CustomEvent<Error>;
}

/** A game's custom element. `options`, `autoplay`, `readonly`, `bare` and `sound` are attributes too. */
export interface GameElement<
  Game extends AnyEngine,
  Settings extends Config<Game, unknown>,
> extends HTMLElement {
  readonly controller: Controller<Game>;
  /** The player's game, with its past. */
  session: GameSession<Game>;
  get options(): Settings['options'];
  /** An object, or its JSON. */
  set options(options: Settings['options'] | string);
  autoplay: boolean;
  readonly: boolean;
  bare: boolean;
  sound: boolean;
  labels: Settings['labels'];
  keys: Settings['keys'];
  /** Changes any of the settings that `mount` takes. */
  set(config: Settings): void;
  dispatch(action: ActionOf<Game>): void;
  /** Deals another game: of these options, or else like the last. */
  restart(options?: Settings['options']): void;
  play(): void;
  pause(): void;
  addEventListener<Type extends keyof GameEventMap<Game>>(
    type: Type,
    listener: (event: GameEventMap<Game>[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
}
