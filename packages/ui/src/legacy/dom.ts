// Elements made from code. Text is always set as text, never parsed as markup. A value given as a
// function is live: `refresh` reads it again, which is all that a page needs to follow its state.

/** A value, or a function that gives its current value. */
export type Live<T> = T | (() => T);

/** Text that may follow the language or the game. */
export type Text = Live<string>;

export type Child = Node | Live<string | number> | false | undefined;

type Attribute = Live<string | number | boolean | undefined>;

type Listeners = {
  readonly [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void;
};

/** Attributes by their HTML names, where `false` and `undefined` leave one out, and listeners. */
export interface Props {
  readonly on?: Listeners;
  readonly [attribute: string]: Attribute | Listeners;
}

const updaters = new WeakMap<Element, (() => void)[]>();

export const read = <T>(value: Live<T>): T =>
  typeof value === 'function' ? (value as () => T)() : value;

/** Makes an element: `h('p', { class: 'note' }, () => t().score)`. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { on = {}, ...attributes }: Props = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [type, listener] of Object.entries(on)) {
    element.addEventListener(type, listener as EventListener);
  }
  for (const [name, value] of Object.entries(attributes)) {
    watch(element, value as Attribute, (now) => setAttribute(element, name, now));
  }
  for (const child of children) {
    if (child instanceof Node) {
      element.append(child);
    } else if (child !== false && child !== undefined) {
      const text = element.appendChild(document.createTextNode(''));
      watch(element, child, (now) => (text.data = String(now)));
    }
  }
  return element;
}

/** Calls `apply` now, and on each `refresh` of `element` that finds `value` changed. */
export function watch<T>(element: Element, value: Live<T>, apply: (value: T) => void): void {
  let last = read(value);
  apply(last);
  if (typeof value !== 'function') return;
  const update = () => {
    const now = read(value);
    if (now !== last) apply((last = now));
  };
  updaters.set(element, [...(updaters.get(element) ?? []), update]);
  element.setAttribute('data-live', '');
}

/** Brings the live values of the page, or of one part of it, up to date. */
export function refresh(root: Element = document.body): void {
  for (const element of [root, ...root.querySelectorAll('[data-live]')]) {
    for (const update of updaters.get(element) ?? []) update();
  }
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
