// What a game gives to become an element, and what its view is given in return.
import type { AnyEngine } from '@recreo/core';
import type { KeyBinding } from '../keyboard';
import type {
  Bot,
  Change,
  Controller,
  ControllerOptions,
  EventOf,
  GameSession,
  OptionsOf,
} from '../types';
import type { Config } from './api';
import type { Frame } from './canvas';
import type { ColorName } from './colors';
import type { CommonLabels } from './labels';
import type { Synthesizer } from './sound';

type LabelsOf<Settings extends Config<AnyEngine, unknown>> = Required<
  NonNullable<Settings['labels']>
>;

type CommandOf<Settings extends Config<AnyEngine, unknown>> = keyof NonNullable<Settings['keys']>;

export interface GameDefinition<
  Game extends AnyEngine,
  Settings extends Config<Game, unknown>,
> extends Omit<ControllerOptions<Game>, 'nextOptions'> {
  readonly engine: Game;
  readonly accent: ColorName;
  /** The game's own stylesheet, which follows the base and imports the other parts that it uses. */
  readonly styles: string;
  readonly labels: LabelsOf<Settings>;
  /** The usual keys of each command. With `pause`, a real-time game gets that command for free. */
  readonly keys: NonNullable<Settings['keys']>;
  /** Whether a real-time game goes on when the keys go elsewhere, as one that cannot be lost may. */
  readonly runsUnattended?: boolean;
  /** Fills in what the options lack, such as a random seed. */
  // eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- only for AnyEngine
  completeOptions(this: void, given: Partial<OptionsOf<Game>>): OptionsOf<Game>;
  /** Imports the bot for `autoplay`. A real-time game with none simply runs. */
  loadBot?(this: void): Promise<Bot<Game>>;
  /** Draws the board alone, fitted to the frame, for `bare`. */
  paint(this: void, frame: Frame, shown: GameSession<Game>): void;
  /** Builds the game in a scope that ends when it is removed. Its first `[tabindex="0"]` takes the focus. */
  render(this: void, host: Host<Game, Settings>): readonly Node[];
}

/** What a view is built with. `config`, `labels` and the controller's properties are live. */
export interface Host<
  Game extends AnyEngine = AnyEngine,
  Settings extends Config<Game, unknown> = Config<Game>,
> {
  readonly controller: Controller<Game>;
  config(this: void): Settings;
  labels(this: void): LabelsOf<Settings> & CommonLabels;
  formatNumber(this: void, value: number | bigint, decimals?: number): string;
  formatTime(this: void, seconds: number, decimals?: number): string;
  /** Whether a person's input is taken now: not if read-only, nor during a replay. */
  interactive(this: void): boolean;
  /** `controller.takeControl`, if it is interactive. Call it before dispatching a person's move. */
  takeControl(this: void): boolean;
  /** Binds commands to their keys, while it is interactive and `active`, and the focus is in `target`. */
  bindCommands(
    this: void,
    commands: Readonly<Partial<Record<CommandOf<Settings>, KeyBinding>>>,
    options?: { readonly active?: () => boolean; readonly target?: HTMLElement },
  ): void;
  /** `controller.subscribe`, until the view is removed. */
  onChange(this: void, listener: (change: Change<EventOf<Game>>) => void): void;
  /** Gives `play(name, pitch)`, where a pitch of 2 is an octave up. Without `sound` it loads nothing. */
  sounds<Name extends string>(
    this: void,
    load: () => Promise<{ readonly play: Synthesizer<Name> }>,
  ): (name: Name, pitch?: number) => void;
  /** Says something to screen readers alone. */
  announce(this: void, text: string): void;
  /** Sends a DOM event, `recreo-NAME`. */
  emit(this: void, name: string, detail?: unknown): void;
  focus(this: void): void;
}

/** The shared code treats every game alike. */
export type AnyDefinition = GameDefinition<AnyEngine, Config>;
