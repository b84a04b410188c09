import { GameError } from '@recreo/core';
import { button, h, onCleanup, type Text } from '@recreo/elements/authoring';
import { delay, icons, scope } from '@recreo/elements/shared';
import { common } from './words';

const SHOWN_MS = { info: 4000, problem: 15_000 };
const MOST_SHOWN = 3;

/** What dismisses each message in sight, the oldest first. */
const shown = new Set<() => void>();

let regions: { readonly toasts: HTMLElement; readonly speech: HTMLElement } | undefined;

/** A screen reader follows only a region that was on the page before its text came. */
export function noticeRegions(): NonNullable<typeof regions> {
  if (!regions) {
    regions = {
      toasts: h('div', { class: 'toasts', 'aria-live': 'polite' }),
      speech: h('div', { class: 'visually-hidden', 'aria-live': 'polite', id: 'page-speech' }),
    };
    document.body.append(regions.toasts, regions.speech);
  }
  return regions;
}

/** Shows a message for a while. `detail` is an engine's own wording, which is English. */
export function notify(text: Text, kind: 'info' | 'problem' = 'info', detail?: string): void {
  const dismiss = scope(() => {
    const toast = h(
      'div',
      { class: `toast ${kind}`, role: kind === 'problem' ? 'alert' : 'status' },
      h('p', {}, text, detail !== undefined && h('small', { lang: 'en' }, detail)),
      button({
        label: () => common().close,
        icon: icons.close,
        look: 'icon',
        onClick: () => dismiss(),
      }),
    );
    noticeRegions().toasts.append(toast);
    delay(SHOWN_MS[kind], () => dismiss());
    onCleanup(() => {
      toast.remove();
      shown.delete(dismiss);
    });
  });
  if (shown.add(dismiss).size > MOST_SHOWN) [...shown][0]!();
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  noticeRegions().speech.textContent = text;
}

/** Runs `work`. If an engine refuses, the player is told why and the result is `undefined`. */
export function attempt<T>(work: () => T, failure: Text = () => common().failed): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    notify(failure, 'problem', error.message);
    return undefined;
  }
}
