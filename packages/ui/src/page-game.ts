// What makes an element the page's game: it has the page's keys and sound.
import { bindKeys, type Controller, type KeyBindings } from '@recreo/elements';
import { listen, onCleanup, watch } from '@recreo/elements/authoring';
import { forgetLink } from './links';
import { fitNotices } from './notices';
import { settings } from './settings';

interface PageElement extends HTMLElement {
  readonly controller: Pick<Controller, 'subscribe' | 'phase' | 'clock'>;
  set(config: { sound: boolean; keyTarget: HTMLElement }): void;
}

const elements: HTMLElement[] = [];

const elementInSight = () => elements.find((element) => element.getClientRects().length > 0);

/**
 * Joins a game's element to the page. Call it once the first game is loaded, since any later one
 * drops the link's parameters, unless the page `keepsLink` up to date itself.
 */
export function connectGame(element: PageElement, { keepsLink = false } = {}): void {
  const { controller } = element;
  if (elements.push(element) === 1) returnKeysAfterPointing();
  watch(
    () => !settings().muted,
    (sound) => element.set({ sound, keyTarget: document.documentElement }),
  );
  controller.subscribe(({ cause }) => {
    if (cause === 'start' && !keepsLink) forgetLink();
  });
  watch(
    () => controller.phase === 'playing' && controller.clock === 'real-time',
    (running) => {
      if (running) showGame();
    },
  );
}

/** Gives the game the keys and scrolls it into view, with its replay bar if that is shown. */
export function showGame(): void {
  // The page must first have followed the change that called for this.
  queueMicrotask(() => {
    const element = elementInSight();
    fitNotices();
    element?.focus();
    (element?.closest('[data-keep-in-sight]') ?? element)?.scrollIntoView({ block: 'nearest' });
    // In a window too low for all of it, the board comes first.
    element?.shadowRoot?.activeElement?.scrollIntoView({ block: 'nearest' });
  });
}

/** Binds keys that work anywhere on the page, but for fields and dialogs. */
export function bindPageKeys(bindings: KeyBindings | (() => KeyBindings)): void {
  onCleanup(bindKeys(document.documentElement, bindings));
}

/** A list, slider or button that was worked with a pointer does not keep the game's keys. */
function returnKeysAfterPointing(): void {
  let typedIn: EventTarget | null = null;
  const giveBack = ({ target }: Event) => {
    const done = 'select, [type=range], [type=checkbox], button';
    if (!(target instanceof Element) || target === typedIn || target.closest('dialog')) return;
    if (target.closest(done)?.contains(document.activeElement)) elementInSight()?.focus();
  };
  listen(document, 'keydown', ({ target }) => (typedIn = target), { capture: true });
  listen(document, 'pointerdown', () => (typedIn = null), { capture: true });
  listen(document, 'change', giveBack);
  listen(document, 'click', (event) => {
    // A list is still open at its click.
    if (!(event.target instanceof HTMLSelectElement) && event.detail > 0) giveBack(event);
  });
}
