/**
 * Any engine as a React hook, and the JSX types of the elements.
 *
 * @module @recreo/elements/react
 */
import type { AnyEngine } from '@recreo/core';
import {
  useEffect,
  useState,
  useSyncExternalStore,
  type HTMLAttributes,
  type Key,
  type Ref,
} from 'react';
import type { Config, GameEventMap } from '../authoring/api';
import { createController } from '../controller';
import { runLoop } from '../loop';
import type { Controller, ControllerOptions, GameSession, OptionsOf } from '../types';

/**
 * Plays a game in a component, which renders again on each change. It gives a copy of the controller
 * as it is at this render. A real-time game runs once `play` is called. As with `useState`, only
 * the first `options` are read: `restart` deals another game.
 */
export function useGame<Game extends AnyEngine>(
  engine: Game,
  options: OptionsOf<Game>,
  settings?: ControllerOptions<Game>,
): Controller<Game> {
  const [store] = useState(() => storeOf(createController(engine, options, settings)));
  useEffect(() => runLoop(store.controller), [store]);
  return useSyncExternalStore(store.subscribe, store.snapshot, store.snapshot);
}

/** React tells that something has changed by a new object. */
function storeOf<Game extends AnyEngine>(controller: Controller<Game>) {
  let copy: Controller<Game> | undefined;
  controller.subscribe(() => (copy = undefined));
  return {
    controller,
    subscribe: controller.subscribe,
    snapshot: () => (copy ??= { ...controller }),
  };
}

/** A type with the names of `T` at every depth, but any string, number or boolean for its values. */
export type Widened<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends boolean
      ? boolean
      : T extends (...args: never) => unknown
        ? T
        : { readonly [Name in keyof T]: Widened<T[Name]> | undefined };

/** The settings of an element, or of any game's if its entry is not imported. */
export type SettingsOf<Element> = Element extends { set(config: infer Settings): void }
  ? Settings
  : Omit<Config, 'options'> & { readonly options?: object };

/** The engine of an element. */
export type EngineOf<Element> = Element extends { readonly controller: Controller<infer Game> }
  ? Game
  : AnyEngine;

/** Listeners by the names that React 19 gives a custom element's events: `onrecreo-end`. */
export type ListenerProps<Events> = {
  readonly [Type in keyof Events & `recreo-${string}` as `on${Type}`]?: (
    event: Events[Type],
  ) => void;
};

/** The attributes of a game's element in JSX. React 18 needs `options` as JSON, and a switch as `""`. */
export interface GameProps<Element> extends HTMLAttributes<Element> {
  readonly ref?: Ref<Element>;
  readonly key?: Key;
  readonly class?: string;
  /** A misspelt name does not compile. Values are checked when they are set. */
  readonly options?:
    | string
    | Widened<NonNullable<SettingsOf<Element>['options' & keyof SettingsOf<Element>]>>
    | undefined;
  readonly session?: GameSession<EngineOf<Element>> | undefined;
  readonly autoplay?: boolean | '';
  readonly readonly?: boolean | '';
  readonly readOnly?: boolean;
  readonly bare?: boolean | '';
  readonly sound?: boolean | '';
  readonly once?: boolean | '';
}

/** Those, with the rest of the element's settings and the events of its game. */
export type ElementProps<Element> = GameProps<Element> &
  Omit<SettingsOf<Element>, keyof GameProps<Element>> &
  ListenerProps<HTMLElementEventMap> &
  ListenerProps<GameEventMap<EngineOf<Element>>>;

/** Each tag's attributes. Its `ref` has the element's own type once its entry is imported. */
export type GameElements = {
  [
    Tag in `recreo-${'samegame' | 'tetris' | 'tetris-versus' | 'minesweeper' | 'arkanoid' | 'life'}`
  ]: ElementProps<
    Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement
  >;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it so
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges
    interface IntrinsicElements extends GameElements {}
  }
}
