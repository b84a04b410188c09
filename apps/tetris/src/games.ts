// The page's two elements, for a game alone and for a match, of which one is in sight.
import { parseReplay, randomSeed } from '@recreo/core';
import type { Controller } from '@recreo/elements';
import { loadBot } from '@recreo/elements/tetris';
import '@recreo/elements/versus';
import { engine, type View } from '@recreo/tetris';
import { engine as matchEngine } from '@recreo/tetris/versus';
import {
  attempt,
  common,
  connectGame,
  formatNumber,
  formatTime,
  h,
  keepGame,
  keepRecords,
  mayAbandon,
  memo,
  showGame,
  signal,
  watch,
  watchReplayFile,
} from '@recreo/ui';
import { preferences } from './preferences';
import { categoryOf, linkedSetup, optionsOf, setupOf, type Setup } from './setup';
import { t } from './words';

const playsMatch = signal(false);

/** A replay file may be of the other kind than the player's game. */
const showsMatch = memo(
  (): boolean =>
    match.controller.replay !== undefined || (playsMatch.value && !solo.controller.replay),
);

export const solo = h('recreo-tetris');
export const match = h('recreo-tetris-versus');

/** The controller of the player's game, and that of what is in sight. */
export const played = (): Controller => (playsMatch.value ? match : solo).controller;
export const shown = (): Controller => (showsMatch() ? match : solo).controller;

export const shownView = (): View =>
  showsMatch() ? match.controller.view.players[0] : solo.controller.view;

const shownOptions = memo(() => (showsMatch() ? match : solo).controller.shown.options);
export const shownSetup = memo(() => setupOf(shownOptions(), showsMatch()));

function loadSetup(setup: Setup): Setup {
  (setup.mode === 'versus' ? match : solo).restart(optionsOf(setup));
  for (const { controller } of [solo, match]) controller.closeReplay();
  playsMatch.value = setup.mode === 'versus';
  return setup;
}

/** Opens the game of the link, or else the unfinished one. Returns the panels of any others. */
export function openFirstGame(): HTMLElement[] {
  const fresh = { ...preferences(), seed: randomSeed() };
  const linked = linkedSetup(fresh);
  const followed =
    linked &&
    attempt(
      () => loadSetup(linked),
      () => common().badLink,
    );
  if (!followed) loadSetup(fresh);
  // The element out of sight opens no stored game, which so stays on offer in its panel.
  const panels = [solo, match].map((element) => {
    const game: Controller = element.controller;
    return keepGame(game, followed || game !== played() ? game.session : undefined);
  });

  for (const element of [solo, match]) {
    connectGame(element, () => t().game);
    element.controller.subscribe(({ cause }) => {
      if (cause === 'start') playsMatch.value = element === match;
    });
    watch(preferences, ({ delay, interval, softDropInterval = interval }) =>
      element.set({ keyRepeat: { delay, interval, softDropInterval } }),
    );
    watch(showsMatch, (isMatch) => {
      element.hidden = isMatch !== (element === match);
      if (element.hidden) element.pause();
    });
  }
  watch(preferences, ({ strength }) => match.set({ strength }));
  return panels;
}

export const records = keepRecords(solo.controller, {
  entry({ options, state }) {
    const setup = setupOf(options, false);
    if (!setup) return 'unranked';
    const category = categoryOf(setup);
    if (setup.mode !== 'sprint')
      return state.score > 0 ? { category, value: state.score } : undefined;
    const value = state.ticks / engine.ticksPerSecond!;
    return engine.status(state) === 'won' ? { category, value } : undefined;
  },
  lowest: (category) => category.startsWith('sprint'),
  format: (value, category) =>
    category.startsWith('sprint') ? formatTime(value, 2) : formatNumber(value),
});

/** Deals a game like the player's but for `change`, which waits to be started. */
export async function deal(change: Partial<Setup> = { seed: randomSeed() }): Promise<boolean> {
  const { options } = (playsMatch.value ? match : solo).session;
  const last = setupOf(options, playsMatch.value) ?? { ...preferences(), seed: randomSeed() };
  const left = played();
  const next = ((change.mode ?? last.mode) === 'versus' ? match : solo).controller;
  const begun = left.session.length > 0;
  if (left.inProgress && !(await mayAbandon(left))) return false;
  if (next !== left && !(await mayAbandon(next))) return false;
  // Otherwise a game left for one of the other kind would wait in storage.
  if (left.inProgress) left.restart();
  // A seed is kept until it is played, so that a link's survives a change of rules.
  loadSetup({ ...last, ...(begun && { seed: randomSeed() }), ...change });
  showGame();
  return true;
}

export async function toggleBot(): Promise<void> {
  const game = solo.controller;
  if (playsMatch.value) return;
  const bot = game.bot ? undefined : await loadBot();
  shown().closeReplay();
  if (game.phase === 'over') game.restart();
  game.setBot(bot);
  game.play();
}

export function openReplay(bytes: Uint8Array): void {
  const isMatch = parseReplay(bytes).game === matchEngine.id;
  const [viewer, other] = isMatch ? [match, solo] : [solo, match];
  watchReplayFile(viewer.controller, bytes);
  other.controller.closeReplay();
}
