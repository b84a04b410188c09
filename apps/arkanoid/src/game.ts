// The page's element, and the ways to give it another game.
import {
  engine,
  parseLevels,
  VARIANTS,
  type Level,
  type LevelSet,
  type Options,
  type Rules,
  type Warning,
} from '@recreo/arkanoid';
import { player } from '@recreo/arkanoid/solver';
import { createSession, randomSeed } from '@recreo/core';
import { draw } from '@recreo/elements/arkanoid';
import {
  attempt,
  common,
  connectGame,
  gameKind,
  h,
  keepGames,
  linkParameter,
  memo,
  parseVariant,
  signal,
  startGame,
  watch,
} from '@recreo/ui';
import * as v from 'valibot';
import { formatVariant, variantFor } from './variants';
import { t } from './words';

/** Where a game's levels came from, which its options do not say. */
interface Source extends Pick<LevelSet, 'warnings'> {
  readonly name: string;
  /** Whether it is a trial of the editor's level. */
  readonly isTrial?: boolean;
}

export const warningsSchema = v.array(
  v.object({ code: v.string(), message: v.string(), levels: v.array(v.number()) }),
) as v.GenericSchema<unknown, readonly Warning[]>;

const sourceSchema = v.object({
  name: v.string(),
  warnings: warningsSchema,
  isTrial: v.exactOptional(v.boolean()),
});

export const element = h('recreo-arkanoid');
export const game = element.controller;

/** The options of the game on the screen, which may be a replay's. */
export const shownOptions = memo(() => game.shown.options);

export const rules = (): Rules => shownOptions().rules ?? 'classic';

/** That of the player's own game, with which it is kept. */
const ownSource = signal<Source>();

const ownLevels = memo(() => game.session.options.levels);

/** That of the levels on the screen. A replay of other levels has none. */
export const source = memo(() => {
  const { levels } = shownOptions();
  const isOwn = levels === ownLevels() || JSON.stringify(levels) === JSON.stringify(ownLevels());
  return levels && isOwn ? ownSource.value : undefined;
});

/** Whether the game on the screen is under `VARIANTS.lbreakout`. */
export const playsBonuses = (): boolean => variantText() === 'lbreakout';

const shownVariant = memo(() => game.view.variant);
export const variantText = memo(() => formatVariant(shownVariant()));

/** Opens the link's game or the stored one, and returns the panel of other unfinished games. */
export function openFirstGame(): HTMLElement {
  const [seed, named, variant] = ['seed', 'rules', 'variant'].map(linkParameter);
  // A variant with no rules named is most often about capsules, which the classic rules lack.
  const isArcade = named ? named === 'arcade' : variant !== undefined;
  const options = { seed: seed ?? randomSeed(), rules: isArcade ? 'arcade' : 'classic' } as const;
  const withVariant = (text: string) =>
    createSession(engine, { ...options, variant: parseVariant(text, VARIANTS) } as Options);
  const linked =
    variant &&
    attempt(
      () => withVariant(variant),
      () => common().badLink,
    );
  game.load(linked || createSession(engine, options));
  const kind = gameKind({
    controller: game,
    draw,
    mode: ({ state }, from: Source | undefined) => {
      const rulesName = t().rules[state.rules] + (state.variant ? ` (${t().changedRules})` : '');
      const setName = from?.isTrial ? t().editor : from?.name || rulesName;
      return [setName, engine.view(state).levelName].filter(Boolean).join(' · ');
    },
    context: {
      schema: sourceSchema,
      get: () => ownSource.value,
      set: (from) => (ownSource.value = from),
    },
  });
  const isLinked = variant ? linked !== undefined : (seed ?? named) !== undefined;
  const unfinished = keepGames([kind], { isLinked });
  connectGame(element);
  watch(t, ({ game: labels }) => element.set({ labels }));
  return unfinished;
}

/** A game of the usual levels, with changes. A seed from a link is kept until it is played. */
export function newSession(changes: Partial<Options> = {}) {
  const seed = game.shown.length === 0 ? shownOptions().seed : randomSeed();
  return createSession(engine, { rules: rules(), ...changes, seed });
}

/** A game of other levels, under rules that drop their capsules and bonuses. */
export function sessionOf(set: Omit<LevelSet, 'warnings'>) {
  const variant = variantFor(set);
  const needsArcade = variant !== undefined || holdsCapsules(set.levels);
  return newSession({
    levels: set.levels,
    ...(variant && { variant }),
    ...(needsArcade && { rules: 'arcade' }),
  });
}

type Session = ReturnType<typeof newSession>;

/** Shows a game with no question asked. */
export function load(session: Session, from?: Source): void {
  ownSource.value = from;
  game.load(session);
}

/** Asks if a game is in progress, and resolves to whether this one took its place. */
export async function begin(create: () => Session, from?: Source): Promise<boolean> {
  const started = await startGame(game, create);
  if (started) ownSource.value = from;
  return started;
}

export const holdsCapsules = (levels: readonly Level[] = []): boolean =>
  levels.some(({ bricks }) => bricks.some(({ capsule }) => capsule));

/** Deals a game like that on the screen, with changes, and resolves to whether it did. */
export const deal = (changes: Partial<Options> = {}) =>
  begin(() => newSession({ ...shownOptions(), ...changes }), source());

/** Deals the same levels with their own bonuses, or under the plain preset. */
export function toggleBonuses(isOn: boolean): void {
  const options = { ...shownOptions() };
  delete options.variant;
  void begin(
    () => newSession(isOn ? { ...options, variant: VARIANTS.lbreakout } : options),
    source(),
  );
}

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
  const session = sessionOf(set);
  void begin(() => session, { name, warnings: set.warnings });
}
