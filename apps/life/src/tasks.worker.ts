// Work whose size a file decides, and which could hold up the page's thread.
import { DEFAULT_BUDGET, fromReplay, parseReplay, toReplay, type TextInput } from '@recreo/core';
import { serveTasks } from '@recreo/elements/workers';
import * as life from '@recreo/life/extended';
import type { Identity, Options } from '@recreo/life/extended';
import { findRemains } from './remains';
import { readPattern, renderThumbnail, ruleOf } from './universe';

/** About a minute. The page is not held up by it, and going elsewhere ends it. */
const REPLAY_BUDGET = 10 * DEFAULT_BUDGET;

/** How large a pattern the page tries to name, and how long it waits for it to repeat. */
const NAMING = { population: 5000, maxGenerations: 600 };

const TASKS = {
  findRemains,
  readPattern,
  renderThumbnail,

  /** The replay in a file, if its claims are true. */
  checkReplay: (text: TextInput) =>
    toReplay(fromReplay(life.engine, parseReplay(text), { budget: REPLAY_BUDGET })),

  /** What a seed is, and what it settles into. Between dead edges a spaceship is one until it meets them. */
  identify(options: Options): { seed?: Identity; fate?: Identity } {
    const state = life.initialize(options);
    if (life.population(state) > NAMING.population) return {};
    const limit = { maxGenerations: NAMING.maxGenerations };
    const fate = life.identify(state, limit);
    const { grid } = life.view(state);
    if (fate.after === 0 || grid?.wrap !== false || life.population(state) > 1000)
      return { seed: fate, fate };
    const { cells } = life.toPattern(state);
    const seed = life.identify(life.initialize({ pattern: { cells }, ...ruleOf(state) }), {
      maxGenerations: 64,
    });
    return { ...(seed.kind === 'spaceship' && { seed }), fate };
  },
};

export type Tasks = typeof TASKS;

serveTasks(TASKS);
