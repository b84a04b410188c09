// What every game's `mount` and custom element offer.
import type { AnyEngine, Result, Status } from '@recreo/core';
import type { RoomInfo } from '@recreo/net';
import type { RoomLabels } from '../room/labels';
import type { ActionOf, Controller, EventOf, GameSession, OptionsOf } from '../types';
import type { CommonLabels } from './labels';
import type { TileHook } from './tiles';

/** How a game is shown and played. `Command` names what its keys do. */
export interface Config<
  Game extends AnyEngine = AnyEngine,
  Labels = CommonLabels,
  Command extends string = string,
> {
  /** The engine's options. A missing seed is random. Other options deal another game. */
  // eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- only for AnyEngine
  readonly options?: Partial<OptionsOf<Game>> | undefined;
  /** The URL of a seat or of a watcher, from `@recreo/net`. Its game is shown in place of this one. */
  readonly room?: string | undefined;
  /** What the others in the room see. */
  readonly name?: string | undefined;
  /** Text in place of what it says about the room. */
  readonly roomLabels?: Partial<RoomLabels> | undefined;
  /** A bot plays, game after game, until a person makes a move. */
  readonly autoplay?: boolean;
  /** Takes no input. */
  readonly readonly?: boolean;
  /** Shows the board alone, fitted to the element, and takes no input: a preview. */
  readonly bare?: boolean;
  /** Plays sounds. */
  readonly sound?: boolean;
  /** Gives one attempt, as for a daily puzzle: no undo after the end, and no playing again. */
  readonly once?: boolean;
  /** The parts to remove, each with the keys of the command of its name: a list, or its words. */
  readonly hide?: readonly string[] | string | undefined;
  /** Draws each tile in place of the usual picture. */
  readonly drawTile?: TileHook | undefined;
  /** Text in place of its own, which is in the language of the nearest `lang`. */
  readonly labels?: Partial<Labels> | undefined;
  /** The language that numbers are written in: that of the nearest `lang` by default. */
  readonly locale?: string;
  /** The keys of each command, in place of its usual ones: `{ left: ['a'], hold: [] }`. */
  readonly keys?: Readonly<Partial<Record<Command | 'pause', readonly string[]>>> | undefined;
  /** Takes keys while the focus is anywhere in this element, for a page that is all one game. */
  readonly keyTarget?: HTMLElement | undefined;
}

/** A game that `mount` has put in a page. */
export interface Mounted<Game extends AnyEngine, Settings> {
  readonly controller: Controller<Game>;
  /** Changes the settings that it names. If one is unknown or refused it throws, and none change. */
  set(this: void, config: Settings): void;
  focus(this: void): void;
  /** Takes the game out of the page, with every listener, frame, timer and worker. */
  destroy(this: void): void;
}

/** The DOM events of a game, which bubble and cross shadow roots. */
export interface GameEventMap<Game extends AnyEngine> {
  /** Each of the engine's events in the player's game. */
  'recreo-event': CustomEvent<EventOf<Game>>;
  /** The end of the player's game. */
  'recreo-end': CustomEvent<{ readonly status: Status; readonly result: Result }>;
  /** Each sound that is played, by its name. */
  'recreo-sound': CustomEvent<string>;
  /** Each change in its room: who is there, the phase, the ending. */
  'recreo-room': CustomEvent<RoomInfo>;
  /** Why an attribute, a property set before the element was defined, a room or a move in it was refused. */
  'recreo-error': CustomEvent<Error>;
}

/** A game's custom element. Each setting is a property of it. */
export interface GameElement<
  Game extends AnyEngine,
  Settings extends Config<Game, unknown>,
> extends HTMLElement {
  readonly controller: Controller<Game>;
  /** The player's game, with its past. */
  get session(): GameSession<Game>;
  /** `undefined` leaves the game as it is. */
  set session(session: GameSession<Game> | undefined);
  get options(): Settings['options'];
  /** An object, or its JSON. */
  set options(options: Settings['options'] | string);
  autoplay: boolean;
  readonly: boolean;
  /** `readonly`, by the name that Angular binds. */
  readOnly: boolean;
  bare: boolean;
  sound: boolean;
  once: boolean;
  hide: Config['hide'];
  drawTile: Config['drawTile'];
  locale: Config['locale'];
  room: Config['room'];
  name: Config['name'];
  roomLabels: Config['roomLabels'];
  keyTarget: Config['keyTarget'];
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

/** The settings that a game adds to those of every game, as the properties of its element. */
export type OwnSettings<Settings> = {
  -readonly [Name in Exclude<keyof Settings, keyof Config>]?: Settings[Name];
};
