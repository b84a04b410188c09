// The parts that `parts.css` styles, which both the elements and the arcade's pages are made of.
import { h, type Child, type Text } from './dom';
import { onCleanup, read, watch, type Live } from './scope';

/** A small picture. */
export interface Icon {
  /** An SVG path to stroke, on a grid of 24. */
  readonly path: string;
}

const SVG = 'http://www.w3.org/2000/svg';

/** A picture beside or instead of a label, hidden from screen readers. */
export function icon({ path }: Icon): SVGSVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('class', 'icon');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  return svg;
}

/** What a button shows and does. */
export interface ButtonOptions {
  readonly label: Text;
  /** The name that a page styles or hides it by: that of its command, if it has one. */
  readonly part?: string;
  readonly onClick?: () => void;
  readonly icon?: Live<Icon>;
  /** `icon` shows the picture alone, with the label as its name and tooltip. */
  readonly look?: 'plain' | 'primary' | 'quiet' | 'icon';
  readonly disabled?: Live<boolean>;
  readonly hidden?: Live<boolean>;
  /** Makes it a toggle. */
  readonly pressed?: Live<boolean>;
  /** Makes it submit its form. */
  readonly submit?: boolean;
}

/** A button in the game's look. A read-only element hides it. */
export function button(options: ButtonOptions): HTMLButtonElement {
  const { label, onClick, look = 'plain', disabled = false, hidden, pressed } = options;
  const element = h(
    'button',
    {
      type: options.submit ? 'submit' : 'button',
      class: `button ${look === 'icon' ? 'icon-only' : look}`,
      part: ['button', look === 'primary' && look, options.part].filter(Boolean).join(' '),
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
    watch(options.icon, (shape) => {
      const picture = icon(shape);
      element.prepend(picture);
      onCleanup(() => picture.remove());
    });
  }
  return element;
}

/** Figures under their labels. Each is the part of its key, and has the id `stat-KEY`. */
export function stats(
  figures: Record<string, readonly [label: Text, value: Child, hidden?: Live<boolean>]>,
): HTMLElement {
  const entries = Object.entries(figures).map(([key, [label, value, hidden]]) =>
    h(
      'div',
      { part: `stat ${key}`, hidden },
      h('dt', { part: 'stat-label' }, label),
      h('dd', { id: `stat-${key}`, part: 'stat-value' }, value),
    ),
  );
  return h('dl', { class: 'stats', part: 'stats' }, ...entries);
}

/** A card, with or without a heading. */
export function panel(title: Text | undefined, ...children: readonly Child[]): HTMLElement {
  return h('section', { class: 'panel' }, title !== undefined && h('h2', {}, title), ...children);
}
