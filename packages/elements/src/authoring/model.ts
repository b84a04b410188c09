// The part of an element that outlives its place in a page: its settings and its game.
import { batch, signal } from '@preact/signals-core';
import { randomSeed } from '@recreo/core';
import { createController } from '../controller';
import type { Controller } from '../types';
import type { Config } from './api';
import type { AnyDefinition } from './definition';
import { checkSettings, checksOf } from './settings';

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
  const checks = checksOf(definition);
  const config = signal(checkSettings(checks, initial));
  /** The options as they were when they last dealt a game. The page may since have changed them. */
  let dealt = JSON.stringify(config.peek().options);

  /** The element's own options. With none, the next game is like the last but for its seed. */
  function nextOptions(last: unknown): unknown {
    const unseeded = Object.entries(last as object).filter(([name]) => name !== 'seed');
    return completeOptions(config.peek().options ?? Object.fromEntries(unseeded));
  }

  const controller = createController(engine, nextOptions({}), {
    ...definition,
    nextOptions,
    once: () => config.peek().once === true,
  });

  function set(given: Config): void {
    const change = checkSettings(checks, given);
    const wanted = 'options' in change ? JSON.stringify(change.options) : dealt;
    batch(() => {
      // A framework passes equal options on each render, which must not deal again.
      if (wanted !== dealt) controller.restart(completeOptions(change.options ?? {}));
      dealt = wanted;
      config.value = { ...config.peek(), ...change };
    });
  }

  return { definition, controller, completeOptions, config: () => config.value, set };
}
