// Work whose size a file decides. `runTask` takes it off the page's thread.
import {
  DEFAULT_BUDGET,
  fromReplay,
  GameError,
  parseReplay,
  toReplay,
  type TextInput,
} from '@recreo/core';
import * as life from '@recreo/life';
import type { Identity, Options } from '@recreo/life';
import { outgrows, placePattern, universeOf, type Universe } from './universe';

/** About a minute. The page is not held up by it, and going elsewhere ends it. */
const REPLAY_BUDGET = 10 * DEFAULT_BUDGET;

/** In pixels. */
const THUMBNAIL = { width: 96, height: 64 };

/** How large a pattern the page tries to name, and how long it waits for it to repeat. */
const NAMING = { population: 5000, maxGenerations: 600 };

const TASKS = {
  /** A file's pattern, in the universe that suits it. */
  readPattern({ text, universe }: { text: TextInput; universe: Universe }) {
    const pattern = life.parsePattern(text);
    const sketch = placePattern(pattern, universe);
    return {
      pattern: life.toPattern(sketch.session.state),
      universe: universeOf(sketch),
      name: pattern.name,
      warnings: pattern.warnings ?? [],
      outgrows: !pattern.rule?.includes(':') && outgrows(sketch),
    };
  },

  /** The replay in a file, if its claims are true. */
  checkReplay: (text: TextInput) =>
    toReplay(fromReplay(life.engine, parseReplay(text), { budget: REPLAY_BUDGET })),

  thumbnail(pattern: string) {
    const state = life.initialize({ pattern });
    const picture = life.render(state, life.fitViewport(state, THUMBNAIL.width, THUMBNAIL.height));
    return { view: life.view(state), picture };
  },

  /** What a seed is, and what it settles into. Between dead edges a spaceship is one until it meets them. */
  identify(options: Options): { seed?: Identity; fate?: Identity } {
    const state = life.initialize(options);
    if (life.population(state) > NAMING.population) return {};
    const limit = { maxGenerations: NAMING.maxGenerations };
    const fate = life.identify(state, limit);
    const { grid, rule } = life.view(state);
    if (fate.after === 0 || grid?.wrap !== false || life.population(state) > 1000)
      return { seed: fate, fate };
    const { cells } = life.toPattern(state);
    const seed = life.identify(life.initialize({ pattern: { cells, rule } }), {
      maxGenerations: 64,
    });
    return { ...(seed.kind === 'spaceship' && { seed }), fate };
  },
};

export type Tasks = typeof TASKS;

/** A refusal is an answer too, since each caller has its own way to tell of it. */
export function answerTo(name: keyof Tasks, input: unknown): object {
  try {
    return { output: TASKS[name](input as never) };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { code: error.code, message: error.message };
  }
}
