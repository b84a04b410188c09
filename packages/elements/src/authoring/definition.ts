// What a game gives to become an element, and what its view is given in return.
import type { AnyEngine, Predictor } from '@recreo/core';
import type { Check } from '@recreo/core/authoring';
import type { KeyBinding } from '../keyboard';
import type {
  ActionOf,
  Bot,
  Change,
  Controller,
  ControllerOptions,
  EventOf,
  OptionsOf,
  ViewOf,
} from '../types';
import type { Config, OwnSettings } from './api';
import type { Frame } from './canvas';
import type { ColorName } from './colors';
import type { CommonLabels } from './labels';

/** All the text of a game with these settings. */
export type LabelsOf<Settings extends Config<AnyEngine, unknown>> = Required<
  NonNullable<Settings['labels']>
>;

/** What the keys of a game with these settings do. */
export type CommandOf<Settings extends Config<AnyEngine, unknown>> = keyof NonNullable<
  Settings['keys']
>;

/** What a game gives to become an element. Only `engine` and `render` are needed. */
export interface GameDefinition<
  Game extends AnyEngine,
  Settings extends Config<Game, unknown> = Config<Game>,
> extends Omit<ControllerOptions<Game>, 'nextOptions' | 'once'> {
  readonly engine: Game;
  /** The colour of its main button: yellow by default. */
  readonly accent?: ColorName;
  /** CSS for its own parts, which follows that of the parts here. */
  readonly styles?: string;
  /** Its text, which a page may replace. The common labels need not be repeated. */
  readonly labels?: Omit<LabelsOf<Settings>, keyof CommonLabels>;
  /** Imports that text in other languages, by their codes, for a page that is not in English. */
  loadTranslations?(this: void): Promise<Readonly<Partial<Record<string, object>>>>;
  /** The names of its own parts, which a page may style or `hide`. */
  readonly parts?: readonly string[];
  /** A check for each setting of its own. What it returns is kept. */
  readonly settings?: Readonly<Record<keyof OwnSettings<Settings>, Check<unknown>>>;
  /** The usual keys of each command. The command `pause` needs no binding. */
  readonly keys?: NonNullable<Settings['keys']>;
  /** Whether a real-time game goes on when the keys go elsewhere, as one that cannot be lost may. */
  readonly runsUnattended?: boolean;
  /** Fills in what a page's options lack. By default that is a random `seed`. `{}` must give a game. */
  // eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- only for AnyEngine
  completeOptions?(this: void, given: Partial<OptionsOf<Game>>): OptionsOf<Game>;
  /** Imports the bot for `autoplay`. A real-time game with none simply runs. */
  loadBot?(this: void): Promise<Bot<Game>>;
  /** Imports what shows a move at once in a `room`. Without it, a move shows when the server has answered. */
  loadPredictor?(this: void): Promise<Predictor<ViewOf<Game>, ActionOf<Game>, EventOf<Game>>>;
  /** Draws the board alone, fitted to the frame, for `bare`. Without it the whole game is shown. */
  paint?(this: void, frame: Frame, game: Controller<Game>): void;
  /** Builds the view, each time that it enters a page. Tab stops only at a part with `tabindex: 0`. */
  render(this: void, host: Host<Game, Settings>): Node | readonly Node[];
}

/** A short synthesized note. Times are in seconds. */
export interface Sound {
  readonly frequency: number;
  readonly wave?: 'sine' | 'triangle' | 'saw' | 'noise';
  readonly volume?: number;
  readonly sustain?: number;
  readonly release?: number;
  /** Bends the pitch up or down as it plays: about ±1 to ±20. */
  readonly slide?: number;
  /** Leaps by this many hertz every `jumpTime`, for an arpeggio. */
  readonly jump?: number;
  readonly jumpTime?: number;
}

/** What a view is built with. `config`, `labels` and the controller's properties are live. */
export interface Host<
  Game extends AnyEngine = AnyEngine,
  Settings extends Config<Game, unknown> = Config<Game>,
> {
  /** The element whose shadow tree holds the view. */
  readonly element: HTMLElement;
  readonly controller: Controller<Game>;
  config(this: void): Settings;
  labels(this: void): LabelsOf<Settings> & CommonLabels;
  /** The language that numbers are written in. */
  locale(this: void): string;
  formatNumber(this: void, value: number | bigint, decimals?: number): string;
  formatTime(this: void, seconds: number, decimals?: number): string;
  /** Whether a part, and the command of its name, is removed now: by `hide`, or by `once`. */
  hides(this: void, part: string): boolean;
  /** Whether a person's input is taken now: not if read-only or a watcher, nor during a replay. */
  interactive(this: void): boolean;
  /** `controller.takeControl`, if it is interactive: whether a person's move counts now. */
  takeControl(this: void): boolean;
  /** Plays a person's move, if `takeControl` allows it. */
  dispatch(this: void, action: ActionOf<Game>): void;
  /** Binds commands to their keys, while it is interactive and `active`, and the focus is in `target`. */
  bindCommands(
    this: void,
    commands: Readonly<Partial<Record<CommandOf<Settings>, KeyBinding>>>,
    options?: { readonly active?: () => boolean; readonly target?: HTMLElement },
  ): void;
  /** `controller.subscribe`, until the view is removed. */
  onChange(this: void, listener: (change: Change<EventOf<Game>>) => void): void;
  /** Gives `play(name, pitch)` for these sounds, `won` and `lost`. A pitch of 2 is an octave up. */
  sounds<Name extends string>(
    this: void,
    sounds: Readonly<Record<Name, Sound>>,
  ): (name: Name | 'won' | 'lost', pitch?: number) => void;
  /** Says something to screen readers alone. */
  announce(this: void, text: string): void;
  /** Sends a DOM event, `recreo-NAME`. */
  emit(this: void, name: string, detail?: unknown): void;
  focus(this: void): void;
}

/** The shared code treats every game alike. */
export type AnyDefinition = GameDefinition<AnyEngine, Config> & {
  readonly settings?: Readonly<Record<string, Check<unknown>>>;
};
