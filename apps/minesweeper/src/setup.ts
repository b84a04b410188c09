// The kinds of game that the page deals, and the one that the player chose last.
import { createSession, randomSeed, type SessionOf } from '@recreo/core';
import {
  engine,
  rulesOf,
  type DealOptions,
  type Difficulty,
  type Options,
  type Size,
  type Variant,
} from '@recreo/minesweeper';
import { createStore } from '@recreo/ui';
import * as v from 'valibot';

export type Session = SessionOf<typeof engine>;

/** All of a deal's options but its seed. */
export interface Setup {
  readonly size: Difficulty | Size;
  readonly noGuess: boolean;
  readonly questionMarks: boolean;
}

export const DEFAULT_SETUP: Setup = { size: 'easy', noGuess: false, questionMarks: false };

export const lastSetup = createStore<Setup>({
  key: 'minesweeper:setup',
  version: 1,
  schema: v.object({
    size: v.union([
      v.picklist(['easy', 'medium', 'hard']),
      v.object({ rows: v.number(), columns: v.number(), mines: v.number() }),
    ]),
    noGuess: v.boolean(),
    questionMarks: v.optional(v.boolean(), false),
  }),
  fallback: DEFAULT_SETUP,
});

/** Every game on the page has a clock. */
export const variantOf = ({ questionMarks }: Setup): Variant => ({ clock: true, questionMarks });

export function deal(setup: Setup, given: Partial<DealOptions> = {}): Session {
  const { size, noGuess } = setup;
  return createSession(engine, {
    ...(typeof size === 'string' ? { difficulty: size } : size),
    noGuess,
    variant: variantOf(setup),
    seed: randomSeed(),
    ...given,
  });
}

/** The kind of game that these options deal. A board from a file is of none. */
export function setupOf(options: Options): Setup | undefined {
  if ('layout' in options) return undefined;
  const rules = {
    noGuess: options.noGuess ?? false,
    questionMarks: rulesOf(options).questionMarks,
  };
  if ('difficulty' in options) return { size: options.difficulty, ...rules };
  return { size: { rows: options.rows, columns: options.columns, mines: options.mines }, ...rules };
}

/** The table of best times that a kind of game competes in. */
export function categoryOf({ size, noGuess }: Setup): string {
  const name = typeof size === 'string' ? size : `${size.rows}x${size.columns}x${size.mines}`;
  return noGuess ? `${name} no-guess` : name;
}
