import { h, type Child } from './dom';
import styles from './overlay.css?inline';
import { adoptStyles } from './styles';

/** A card that shows while `shown`, over a parent of the class `board-area` or else the whole game. */
export function overlay(
  host: { readonly element: Element },
  shown: () => boolean,
  ...children: readonly Child[]
): HTMLElement {
  adoptStyles(host.element.shadowRoot!, styles);
  const card = h('div', { class: 'overlay-card', part: 'card' }, ...children);
  return h('div', { class: 'overlay', hidden: () => !shown() }, card);
}
