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
import { createController } from '../controller';
import { runLoop } from '../loop';
import type { Controller, ControllerOptions, OptionsOf } from '../types';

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

/** The attributes of a game's element in JSX. React 18 needs `options` as JSON, and a switch as `""`. */
export interface GameProps<Element> extends HTMLAttributes<Element> {
  readonly ref?: Ref<Element>;
  readonly key?: Key;
  readonly class?: string;
  readonly options?: string | object;
  readonly autoplay?: boolean | '';
  readonly readonly?: boolean | '';
  readonly bare?: boolean | '';
  readonly sound?: boolean | '';
}

/** Each tag's attributes. Its `ref` has the element's own type once its entry is imported. */
export type GameElements = {
  [
    Tag in `recreo-${'samegame' | 'tetris' | 'tetris-versus' | 'minesweeper' | 'arkanoid' | 'life'}`
  ]: GameProps<Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement>;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it so
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges
    interface IntrinsicElements extends GameElements {}
  }
}
