// The page's element, and the ways to give it another game.
import {
  engine,
  parseLevels,
  type Level,
  type LevelSet,
  type Options,
  type Rules,
} from '@recreo/arkanoid';
import { player } from '@recreo/arkanoid/solver';
import { createSession, randomSeed } from '@recreo/core';
import '@recreo/elements/arkanoid';
import {
  connectGame,
  h,
  keepGame,
  linkParameter,
  memo,
  setLinkParameters,
  signal,
  startGame,
} from '@recreo/ui';
import { t } from './words';

/** Where a game's levels came from, which its options do not say. */
interface Source extends Pick<LevelSet, 'warnings'> {
  readonly name: string;
  /** Whether it is a trial of the editor's level. */
  readonly isTrial?: boolean;
}

export const element = h('recreo-arkanoid');
export const game = element.controller;

/** The options of the game on the screen, which may be a replay's. */
export const shownOptions = memo(() => game.shown.options);

export const rules = (): Rules => shownOptions().rules ?? 'classic';

/** By the JSON of the levels, so that a game that is dealt again or resumed finds its own. */
const sources = signal(new Map<string, Source>());

export const source = memo(() => sources.value.get(JSON.stringify(shownOptions().levels)));

/** Opens the link's game or the stored one, and returns the panel of other unfinished games. */
export function openFirstGame(): HTMLElement {
  const seed = linkParameter('seed');
  const named = linkParameter('rules');
  const fresh = createSession(engine, {
    seed: seed ?? randomSeed(),
    rules: named === 'arcade' ? named : 'classic',
  });
  // The page puts `rules` in its own address, and a reload must not take that for a new link.
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isLink = seed !== undefined || (named !== undefined && visit?.type === 'navigate');
  game.load(fresh);
  const unfinished = keepGame(game, isLink ? fresh : undefined);
  connectGame(element, () => t().game);
  game.subscribe(({ cause }) => {
    if (cause === 'start' && rules() === 'arcade') setLinkParameters({ rules: 'arcade' });
  });
  return unfinished;
}

/** A game of the usual levels, with changes. A seed from a link is kept until it is played. */
export function newSession(changes: Partial<Options> = {}) {
  const seed = game.shown.length === 0 ? shownOptions().seed : randomSeed();
  return createSession(engine, { rules: rules(), ...changes, seed });
}

/** A game of other levels, under rules that drop their capsules. */
export function sessionOf({ levels, variant }: Omit<LevelSet, 'warnings'>, from: Source) {
  const needsArcade = variant !== undefined || holdsCapsules(levels);
  const session = newSession({
    levels,
    ...(variant && { variant }),
    ...(needsArcade && { rules: 'arcade' }),
  });
  sources.value = new Map(sources.value).set(JSON.stringify(levels), from);
  return session;
}

export const holdsCapsules = (levels: readonly Level[] = []): boolean =>
  levels.some(({ bricks }) => bricks.some(({ capsule }) => capsule));

/** Deals a game like that on the screen, with changes, and resolves to whether it did. */
export const deal = (changes: Partial<Options> = {}) =>
  startGame(game, () => newSession({ ...shownOptions(), ...changes }));

export async function start(): Promise<void> {
  if (await deal()) game.play();
}

export async function toggleDemo(): Promise<void> {
  const starts = !isDemo();
  if ((await deal()) && starts) game.setBot(player);
}

export const isDemo = (): boolean => game.bot !== undefined && game.phase !== 'over';

export function openLevels(bytes: Uint8Array, name: string): void {
  const set = parseLevels(bytes);
  const session = sessionOf(set, { name, warnings: set.warnings });
  void startGame(game, () => session);
}
