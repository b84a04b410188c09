import { bindKeys, type KeyBindings } from '../keyboard';
import type { Host } from './definition';
import {
  COMMON_LABELS,
  followLanguage,
  followTranslation,
  formatNumberIn,
  formatTimeIn,
  withLabels,
} from './labels';
import type { Model } from './model';
import { memo, onCleanup, watch } from './scope';

/** What a game's view is given. `speech` is the live region that screen readers follow. */
export function createHost(model: Model, shadow: ShadowRoot, speech: HTMLElement): Host {
  const { definition, controller, config } = model;
  const element = shadow.host as HTMLElement;
  const language = followLanguage(element);
  const locale = memo(() => config().locale ?? language());
  const translation = followTranslation(language, definition.loadTranslations);
  const givenLabels = memo(() => config().labels);
  const interactive = memo(
    () => !isReadOnly(model) && !config().bare && controller.phase !== 'replay',
  );
  const takeControl = () => interactive() && controller.takeControl();

  const emit = (name: string, detail?: unknown) => emitFrom(element, name, detail);
  const hides = (part: string) => hiddenParts(model).includes(part);

  function byKey(commands: KeyBindings): KeyBindings {
    const given = config().keys ?? {};
    const taken = Object.values(given).flat();
    const keysOf = (command: string) =>
      given[command] ?? definition.keys?.[command]?.filter((key) => !taken.includes(key)) ?? [];
    return Object.fromEntries(
      Object.entries(commands).flatMap(([command, binding]) =>
        (hides(command) ? [] : keysOf(command)).map((key) => [
          key.length === 1 ? key.toLowerCase() : key,
          binding,
        ]),
      ),
    );
  }

  return {
    element,
    controller,
    config,
    locale,
    hides,
    interactive,
    emit,
    labels: memo(() =>
      withLabels({ ...COMMON_LABELS, ...definition.labels, ...translation() }, givenLabels()),
    ),
    formatNumber: (value, decimals) => formatNumberIn(locale(), value, decimals),
    formatTime: (seconds, decimals) => formatTimeIn(locale(), seconds, decimals),
    takeControl,
    dispatch(action) {
      if (takeControl()) controller.dispatch(action);
    },
    bindCommands(commands, { active = () => true, target } = {}) {
      const bindings = () => (interactive() && active() && isShown(element) ? byKey(commands) : {});
      watch(
        () => target ?? config().keyTarget ?? element,
        (where) => onCleanup(bindKeys(where, bindings)),
      );
    },
    onChange: (listener) => onCleanup(controller.subscribe(listener)),
    sounds: (sounds) => (name, pitch) => {
      if (!config().sound) return;
      emit('sound', name);
      // A machine with no audio still plays the game.
      import('./sound').then(({ play }) => play(sounds, name, pitch)).catch(() => undefined);
    },
    announce: (text) => void (speech.textContent = text),
    focus: () => focusGame(shadow),
  };
}

export function emitFrom(element: Element, name: string, detail: unknown): void {
  const init = { detail, bubbles: true, composed: true };
  element.dispatchEvent(new CustomEvent(`recreo-${name}`, init));
}

/** The parts that the page has removed, and those that one attempt or a room does not allow. */
export function hiddenParts({ config, controller }: Model): readonly string[] {
  const { hide = [], once, room } = config();
  const isSpent = once && controller.phase === 'over';
  const offersAgain = room ? controller.remote?.room.rematch : !isSpent;
  return [
    hide,
    offersAgain ? [] : 'again',
    room || isSpent ? ['undo', 'redo'] : [],
    room ? 'pause' : [],
  ].flat();
}

export const isReadOnly = ({ config, controller }: Model): boolean =>
  config().readonly === true || controller.remote?.seat === null;

/** A game that its page has hidden takes none of the page's keys. */
export const isShown = (element: Element): boolean => element.getClientRects().length > 0;

export function focusGame(shadow: ShadowRoot): void {
  const find = (selector: string) => shadow.querySelector<HTMLElement>(selector);
  (find('[tabindex="0"]') ?? find('.content'))?.focus({ preventScroll: true });
}
