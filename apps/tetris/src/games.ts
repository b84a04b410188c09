// The page's elements, for a game alone, a match with the bot and one in a room. One is in sight.
import { parseReplay, randomSeed } from '@recreo/core';
import type { Controller } from '@recreo/elements';
import { draw, loadBot } from '@recreo/elements/tetris';
import { draw as drawMatch } from '@recreo/elements/versus';
import { engine, type View } from '@recreo/tetris';
import { engine as matchEngine } from '@recreo/tetris/versus';
import {
  attempt,
  common,
  connectGame,
  formatNumber,
  formatTime,
  gameKind,
  h,
  keepGames,
  keepRecords,
  mayAbandon,
  memo,
  showGame,
  signal,
  watch,
  watchReplayFile,
} from '@recreo/ui';
import { elementKeys } from './keys';
import { linkedSetup } from './link';
import { place, roomUrl } from './place';
import { MAX_STRENGTH, preferences, upTo } from './preferences';
import { categoryOf, nameOf, optionsOf, setupOf, type Setup } from './setup';

const playsMatch = signal(false);

/** That of the bot in the player's match, which keeps it whatever the preference becomes. */
const strength = signal(preferences().strength);

/** A replay file may be of the other kind than the player's game. */
const showsMatch = memo(
  (): boolean =>
    match.controller.replay !== undefined || (playsMatch.value && !solo.controller.replay),
);

export const solo = h('recreo-tetris');
export const match = h('recreo-tetris-versus');
export const online = h('recreo-tetris-versus', { class: 'online' });

const inSight = memo(() => (place.value ? online : showsMatch() ? match : solo));

for (const element of [solo, match]) {
  element.controller.subscribe(({ cause }) => {
    if (cause !== 'start') return;
    playsMatch.value = element === match;
    // A replay in the other element would hide the game.
    (element === match ? solo : match).controller.closeReplay();
  });
}

/** The controller of the player's game, and that of what is in sight. */
export const played = (): Controller => (playsMatch.value ? match : solo).controller;
export const shown = (): Controller => inSight().controller;

export function shownView(): View {
  const { view } = inSight().controller;
  return 'players' in view ? view.players[0] : view;
}

const shownOptions = memo(() => (showsMatch() ? match : solo).controller.shown.options);
export const shownSetup = memo(() => setupOf(shownOptions(), showsMatch(), strength.value));

/** It throws if the element refuses the value. */
function setStrength(value = preferences().strength): void {
  match.set({ strength: value });
  strength.value = value;
}

function loadSetup(setup: Setup): Setup {
  setStrength(setup.strength);
  (setup.mode === 'versus' ? match : solo).restart(optionsOf(setup));
  return setup;
}

/** Opens the game of the link, or else the unfinished one. Returns the panel of any others. */
export function openFirstGame(): HTMLElement {
  const fresh = { ...preferences(), seed: randomSeed() };
  const followLink = () => {
    const linked = linkedSetup(fresh);
    return linked && loadSetup(linked);
  };
  const followed = attempt(followLink, () => common().badLink);
  if (!followed) loadSetup(fresh);
  const kinds = [
    gameKind({
      controller: solo.controller,
      draw,
      mode: ({ options }) => nameOf(setupOf(options, false, strength.value)),
    }),
    gameKind({
      controller: match.controller,
      draw: drawMatch,
      context: { schema: upTo(MAX_STRENGTH), get: () => strength.value, set: setStrength },
      mode: ({ options }, own = preferences().strength) => nameOf(setupOf(options, true, own)),
      progress: ({ ticks = 0 }) => `${common().time} ${formatTime(ticks / engine.ticksPerSecond!)}`,
    }),
  ];
  const unfinished = keepGames(kinds, { isLinked: followed !== undefined, fresh: played() });

  watch(roomUrl, (room) => online.set({ room }));
  for (const element of [solo, match, online]) {
    connectGame(element);
    watch(preferences, ({ delay, interval, softDropInterval = interval }) =>
      element.set({ keyRepeat: { delay, interval, softDropInterval } }),
    );
    watch(elementKeys, (keys) => element.set({ keys }));
    watch(inSight, (current) => {
      element.hidden = element !== current;
      if (element.hidden) element.pause();
    });
  }
  return unfinished;
}

export const records = keepRecords(solo.controller, {
  entry({ options, state }) {
    const setup = setupOf(options, false, strength.value);
    const category = categoryOf(setup);
    if (!category) return 'unranked';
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
  const last = setupOf(
    options,
    playsMatch.value,
    playsMatch.value ? strength.value : preferences().strength,
  );
  const left = played();
  const begun = left.session.length > 0;
  if (left.inProgress && !(await mayAbandon(left))) return false;
  // A seed is kept until it is played, so that a link's survives a change of rules.
  loadSetup({ ...last, ...(begun && { seed: randomSeed() }), ...change });
  showGame();
  return true;
}

export async function toggleBot(): Promise<void> {
  const game = solo.controller;
  if (playsMatch.value || shownSetup().mode === 'puzzle') return;
  const bot = game.bot ? undefined : await loadBot();
  shown().closeReplay();
  if (game.phase === 'over') game.restart();
  game.setBot(bot);
  game.play();
}

export function openReplay(bytes: Uint8Array): void {
  if (place.value) {
    watchReplayFile(online.controller, bytes);
    return;
  }
  const isMatch = parseReplay(bytes).game === matchEngine.id;
  const [viewer, other] = isMatch ? [match, solo] : [solo, match];
  watchReplayFile(viewer.controller, bytes);
  other.controller.closeReplay();
}
