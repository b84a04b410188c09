// Where a game's options come from: a link, or what the player chose last.
import { createSession, randomSeed, type Seed, type SessionOf } from '@recreo/core';
import { engine, type Rules } from '@recreo/tetris';
import { attempt, common, linkParameter } from '@recreo/ui/legacy';
import { preferences } from './preferences';

export type Session = SessionOf<typeof engine>;

/** All that the page varies, and so all that a link must carry. */
export interface Deal {
  readonly seed: Seed;
  readonly rules: Rules;
  readonly level: number;
}

export function newSession({ seed, rules, level }: Deal): Session {
  return createSession(engine, { seed, rules, level });
}

export function dealOf({ options }: Session): Deal {
  const { seed, rules = 'classic', level = 1 } = options;
  return { seed, rules, level };
}

/** The game of the link, or else a new one. A link with a seed owes nothing to the preferences. */
export function firstSession(): Session {
  const fresh = { ...preferences(), seed: randomSeed() };
  const [seed, rules, level] = ['seed', 'rules', 'level'].map(linkParameter);
  const base = seed === undefined ? fresh : { seed, rules: 'classic', level: 1 };
  // A link's values are passed on unchecked: the engine says what is wrong with them.
  const linked = {
    seed: base.seed,
    rules: (rules ?? base.rules) as Rules,
    level: Number(level ?? base.level),
  };
  return (
    attempt(
      () => newSession(linked),
      () => common().badLink,
    ) ?? newSession(fresh)
  );
}
