import { GameError } from '@recreo/core';
import { button, h, onCleanup, type Text } from '@recreo/elements/authoring';
import { delay, icons, scope } from '@recreo/elements/shared';
import { explain } from './errors';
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
    document.body.append(regions.speech);
  }
  return regions;
}

/** Shows a message for a while, with its cause or its details below it. */
export function notify(text: Text, kind: 'info' | 'problem' = 'info', detail?: Error | Text): void {
  const { toasts } = noticeRegions();
  const small = detail instanceof Error ? () => explain(detail) : detail;
  const dismiss = scope(() => {
    const toast = h(
      'div',
      { class: `toast ${kind}`, role: kind === 'problem' ? 'alert' : 'status' },
      h('p', {}, text, small !== undefined && h('small', {}, small)),
      button({
        label: () => common().close,
        icon: icons.close,
        look: 'icon',
        onClick() {
          dismiss();
          fitNotices();
        },
      }),
    );
    toasts.append(toast);
    delay(SHOWN_MS[kind], () => {
      // Its room is kept, or the board would jump from under a finger.
      toasts.style.minHeight = `${toasts.offsetHeight}px`;
      dismiss();
    });
    onCleanup(() => {
      toast.remove();
      shown.delete(dismiss);
    });
  });
  if (shown.add(dismiss).size > MOST_SHOWN) [...shown][0]!();
}

/** Gives back the room of messages that have gone, and keeps scrolling clear of those that stay. */
export function fitNotices(): void {
  const { toasts } = noticeRegions();
  toasts.style.minHeight = '';
  document.documentElement.style.scrollPaddingTop =
    shown.size > 0 ? `${toasts.offsetHeight + 8}px` : '';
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
    notify(failure, 'problem', error);
    return undefined;
  }
}
