// What every game's element does, whatever its view: events, pausing, focus and playing by itself.
import { bindKeys, type KeyBindings } from '../keyboard';
import type { AnyDefinition, Host } from './definition';
import { isShown } from './host';
import { delay, listen, onCleanup, watch } from './scope';

/** How long a bot's finished game stays in sight. */
const BETWEEN_GAMES_MS = 1500;

export function emitGameEvents({ controller, onChange, emit }: Host): void {
  onChange(({ cause, events }) => {
    if (cause !== 'move' && cause !== 'tick') return;
    const { engine, state } = controller.session;
    for (const event of events) emit('event', event);
    const status = engine.status(state);
    if (status !== 'playing' && !controller.remote)
      emit('end', { status, result: engine.result(state) });
  });
}

/** The keys that pause a game or a replay, and the pause when a person can no longer play. */
export function bindPausing(host: Host, definition: AnyDefinition): void {
  const { element, controller, config } = host;
  const toggle = { press: () => (controller.paused ? controller.play() : controller.pause()) };
  const replayKeys = { p: toggle, Space: toggle, Escape: { press: controller.closeReplay } };
  const whileWatching = (): KeyBindings =>
    controller.replay && !config().readonly && isShown(element) ? replayKeys : {};

  function onLeave(): void {
    const attended = !controller.replay && !controller.bot && !definition.runsUnattended;
    if (attended && !config().readonly) controller.pause();
  }

  host.bindCommands({ pause: toggle }, { active: () => controller.phase !== 'over' });
  watch(
    () => config().keyTarget ?? element,
    (target) => onCleanup(bindKeys(target, whileWatching, { onLeave })),
  );
  listen(element.ownerDocument, 'visibilitychange', () => {
    if (element.ownerDocument.hidden) onLeave();
  });
}

/** The keys must not be left with a button on a card that has just gone. */
export function keepFocus(host: Host, definition: AnyDefinition): void {
  const { element } = host;
  host.onChange(({ cause }) => {
    const playing = cause === 'control' && host.controller.phase === 'playing';
    if (playing && element.matches(':focus-within') && !definition.runsUnattended) host.focus();
    const focused = (cause === 'start' || cause === 'jump') && element.shadowRoot!.activeElement;
    if (!focused) return;
    // The view has not yet followed the change.
    queueMicrotask(() => {
      if (!isShown(focused)) host.focus();
    });
  });
}

/** Has a bot play game after game, until the scope ends or a person takes over. */
export function autoplay({ controller, onChange }: Host, { loadBot }: AnyDefinition): void {
  let start: (() => void) | undefined;
  let ended = false;
  void Promise.resolve(loadBot?.()).then((bot) => {
    if (ended) return;
    start = bot ? () => controller.setBot(bot) : controller.play;
    start();
  });
  onChange(({ cause }) => {
    if (cause === 'start') start?.();
  });
  watch(
    () => controller.phase === 'over' && controller.bot !== undefined && !controller.paused,
    (finished) => {
      if (finished) delay(BETWEEN_GAMES_MS, () => controller.restart());
    },
  );
  onCleanup(() => {
    ended = true;
    controller.setBot(undefined);
    controller.pause();
  });
}

/** Starts, resumes or plays again. */
export function playOrRestart({ controller, hides }: Pick<Host, 'controller' | 'hides'>): void {
  if (controller.phase === 'over' && !hides('again')) controller.restart();
  controller.play();
}
