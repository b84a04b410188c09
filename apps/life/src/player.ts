// The play view's element, and which of the page's games is in it.
import { createSession, dispatch, type Replay } from '@recreo/core';
import '@recreo/elements/life-extended';
import { upgrade, type Action, type Options, type View } from '@recreo/life/extended';
import { attempt, connectGame, h, notify, showGame, signal, watch } from '@recreo/ui';
import type { Game } from './games';
import type { Library } from './library/library';
import { t } from './words';

export type Player = ReturnType<typeof createPlayer>;

export function createPlayer(library: Library) {
  const element = h('recreo-life', { 'data-keep-in-sight': true });
  const { controller } = element;
  const game = signal<Game>();
  const view = signal<View>();
  let isCounted = false;

  element.set({ tool: 'move' });
  connectGame(element, { keepsLink: true });
  element.addEventListener('recreo-frame', ({ detail }) => (view.value = detail));
  element.addEventListener('recreo-error', ({ detail }) =>
    notify(() => t().cannotRun, 'problem', detail),
  );
  watch(
    () => controller.phase === 'playing',
    (isPlaying) => {
      const id = game.value?.seedId;
      if (isPlaying && !isCounted && id) library.countRun(id);
      isCounted ||= isPlaying;
    },
  );

  return {
    element,
    controller,
    game: () => game.value,
    isWatching: () => controller.phase === 'replay',
    /** The generation on the screen. */
    view: () => view.value,
    /** Returns whether the engine took it. */
    open(next: Game): boolean {
      const session = attempt(
        () => createSession(controller.session.engine, next.options),
        () => t().cannotRun,
      );
      if (!session) return false;
      game.value = next;
      view.value = undefined;
      isCounted = false;
      controller.load(session);
      element.set({ worker: true });
      showGame();
      return true;
    },
    leave(): void {
      controller.closeReplay();
      controller.pause();
    },
    /** Watches a replay that has been checked. `fromReplay` would run it again, on this thread. */
    watch({ options, actions, rulesVersion }: Replay<Options, Action>): void {
      const { engine } = controller.session;
      const start = rulesVersion < engine.rulesVersion ? upgrade(options) : options;
      controller.watch(actions.reduce(dispatch, createSession(engine, start)));
    },
  };
}
