// The part of an element that outlives its place in a page: its settings and its game.
import { batch, signal } from '@preact/signals-core';
import { randomSeed } from '@recreo/core';
import { createController } from '../controller';
import type { Controller } from '../types';
import type { Config } from './api';
import type { AnyDefinition } from './definition';

export interface Model {
  readonly definition: AnyDefinition;
  readonly controller: Controller;
  completeOptions(this: void, given: object): unknown;
  config(this: void): Config;
  set(this: void, change: Config): void;
}

const withSeed = (given: { seed?: unknown }) => ({ ...given, seed: given.seed ?? randomSeed() });

export function createModel(definition: AnyDefinition, initial: Config = {}): Model {
  const { engine, completeOptions = withSeed } = definition;
  const config = signal(initial);

  /** The element's own options. With none, the next game is like the last but for its seed. */
  function nextOptions(last: unknown): unknown {
    const unseeded = Object.entries(last as object).filter(([name]) => name !== 'seed');
    return completeOptions(config.peek().options ?? Object.fromEntries(unseeded));
  }

  const controller = createController(engine, nextOptions({}), { ...definition, nextOptions });

  function set(change: Config): void {
    const before = config.peek();
    const after = { ...config.peek(), ...change };
    batch(() => {
      // A framework passes equal options on each render, which must not deal again.
      if (JSON.stringify(before.options) !== JSON.stringify(after.options)) {
        controller.restart(completeOptions(after.options ?? {}));
      }
      config.value = after;
    });
  }

  return { definition, controller, completeOptions, config: () => config.value, set };
}
