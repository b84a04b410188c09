// The parts that `parts.css` knows, which both the elements and the arcade's pages are made of.
import { h, type Child, type Text } from './dom';
import { icon, type IconName } from './icons';
import { onCleanup, read, watch, type Live } from './scope';

export interface ButtonOptions {
  readonly label: Text;
  readonly onClick?: () => void;
  readonly icon?: Live<IconName>;
  /** `icon` shows the picture alone, with the label as its name and tooltip. */
  readonly look?: 'plain' | 'primary' | 'quiet' | 'icon';
  readonly disabled?: Live<boolean>;
  readonly hidden?: Live<boolean>;
  /** Makes it a toggle. */
  readonly pressed?: Live<boolean>;
  /** Makes it submit its form. */
  readonly submit?: boolean;
}

export function button(options: ButtonOptions): HTMLButtonElement {
  const { label, onClick, look = 'plain', disabled = false, hidden, pressed } = options;
  const element = h(
    'button',
    {
      type: options.submit ? 'submit' : 'button',
      class: `button ${look === 'icon' ? 'icon-only' : look}`,
      // Not `disabled`, which would drop the focus of someone who has just undone the last move.
      'aria-disabled': typeof disabled === 'function' ? disabled : disabled || undefined,
      'aria-pressed': pressed,
      hidden,
      ...(look === 'icon' && { 'aria-label': label, title: label }),
      on: {
        click(event) {
          if (read(disabled)) event.preventDefault();
          else onClick?.();
        },
      },
    },
    look !== 'icon' && h('span', {}, label),
  );
  if (options.icon) {
    watch(options.icon, (name) => {
      const picture = icon(name);
      element.prepend(picture);
      onCleanup(() => picture.remove());
    });
  }
  return element;
}

/** Figures under their labels. Tests find each by its key, as `#stat-KEY`. */
export function stats(
  figures: Record<string, readonly [label: Text, value: Child, hidden?: Live<boolean>]>,
): HTMLElement {
  const entries = Object.entries(figures).map(([key, [label, value, hidden]]) =>
    h('div', { hidden }, h('dt', {}, label), h('dd', { id: `stat-${key}` }, value)),
  );
  return h('dl', { class: 'stats' }, ...entries);
}

/** A card, with or without a heading. */
export function panel(title: Text | undefined, ...children: readonly Child[]): HTMLElement {
  return h('section', { class: 'panel' }, title !== undefined && h('h2', {}, title), ...children);
}

/** A card laid over the board while `shown`: paused, won, lost. Its parent needs a position. */
export function overlay(shown: () => boolean, ...children: readonly Child[]): HTMLElement {
  const card = h('div', { class: 'overlay-card' }, ...children);
  return h('div', { class: 'overlay', hidden: () => !shown() }, card);
}
