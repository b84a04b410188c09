// Elements made from code. Text is always set as text, never parsed as markup. A value given as a
// function follows the signals that it reads.
import { listen, watch, type Live } from './scope';

/** Text that may follow the language or the game. */
export type Text = Live<string>;

/** What an element may hold. `false` and `undefined` are nothing. */
export type Child = Node | Live<string | number> | false | undefined;

/** Listeners by the type of their event. */
export type Listeners = {
  readonly [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void;
};

/** Properties of CSS by their own names, such as `aspect-ratio` or `--hue`. */
export type Styles = Readonly<Record<string, Live<string | number>>>;

/** Attributes by their HTML names, where `false` and `undefined` leave one out; listeners; styles. */
export interface Props {
  readonly on?: Listeners;
  readonly style?: Styles | string;
  readonly [attribute: string]: Live<string | number | boolean | undefined> | Listeners | Styles;
}

/** Makes an element: `h('p', { class: 'note' }, () => labels().score)`. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { on = {}, style = {}, ...attributes }: Props = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [type, listener] of Object.entries(on)) {
    listen(element, type as keyof Listeners, listener as EventListener);
  }
  setStyle(element, style);
  for (const [name, value] of Object.entries(attributes)) {
    watch<unknown>(value, (now) => setAttribute(element, name, now));
  }
  for (const child of children) {
    if (child instanceof Node) {
      element.append(child);
    } else if (child !== false && child !== undefined) {
      const text = element.appendChild(document.createTextNode(''));
      watch(child, (now) => (text.data = String(now)));
    }
  }
  return element;
}

/** Fills `element` with what `build` makes of `value`, and again whenever that changes. */
export function fill<Parent extends Element, T>(
  element: Parent,
  value: () => T,
  build: (value: T) => readonly Node[],
): Parent {
  watch(value, (now) => element.replaceChildren(...build(now)));
  return element;
}

/** Not through the attribute, which a Content-Security-Policy may forbid. */
function setStyle({ style }: HTMLElement, given: Styles | string): void {
  if (typeof given === 'string') style.cssText = given;
  else for (const name in given) watch(given[name], (now) => style.setProperty(name, String(now)));
}

function setAttribute(element: Element, name: string, value: unknown): void {
  // ARIA spells its booleans out.
  const spelled = typeof value === 'boolean' && name.startsWith('aria-');
  if (typeof value === 'string' || typeof value === 'number' || spelled) {
    element.setAttribute(name, String(value));
  } else {
    element.toggleAttribute(name, value === true);
  }
}
