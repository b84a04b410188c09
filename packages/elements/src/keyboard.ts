/** A command, which repeats as the key does, or a control that is held down and never repeats. */
export type KeyBinding =
  (() => void) | { readonly press: () => void; readonly release?: () => void };

/** Bindings by the key's name: `ArrowLeft`, `Space`, `z`, `Ctrl+z`, `Ctrl+Shift+z`. Ctrl is ⌘ too. */
export type KeyBindings = Readonly<Record<string, KeyBinding | undefined>>;

/** What else `bindKeys` can do. */
export interface KeyOptions {
  /** Called when the keys go elsewhere: out of the target, or to a field, a dialog or another window. */
  readonly onLeave?: () => void;
}

const KEEPS_ALL_KEYS =
  'dialog, select, textarea, [contenteditable], input:not([type=checkbox], [type=range])';

const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

/**
 * Takes these keys while the focus is within `target`, and returns what gives them back. A function
 * is asked for the bindings at each press. A bound key neither scrolls nor presses a button, but
 * fields and dialogs keep their keys, and buttons and links keep Enter.
 */
export function bindKeys(
  target: HTMLElement,
  bindings: KeyBindings | (() => KeyBindings),
  { onLeave }: KeyOptions = {},
): () => void {
  // By the physical key, since Shift may change a key's name between its press and its release.
  const held = new Map<string, (() => void) | undefined>();
  const listening = new AbortController();
  const { signal } = listening;

  function release(code: string): void {
    const letGo = held.get(code);
    held.delete(code);
    letGo?.();
  }

  function releaseAll(): void {
    for (const code of [...held.keys()]) release(code);
  }

  function leave(): void {
    releaseAll();
    onLeave?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const bound = typeof bindings === 'function' ? bindings() : bindings;
    const binding = bound[keyName(event, bound)];
    if (!binding || event.defaultPrevented || belongsElsewhere(event)) return;
    event.preventDefault();
    listenToWindow();
    // A second press means that a release was lost.
    if (!event.repeat) release(event.code);
    if (typeof binding === 'function') {
      held.set(event.code, undefined);
      binding();
    } else if (!event.repeat || (binding.release && !held.has(event.code))) {
      // A control that was already down when the keys came here is known only by its repeats.
      held.set(event.code, binding.release);
      binding.press();
    }
  }

  function onKeyUp(event: KeyboardEvent): void {
    // Some browsers press a button when Space comes up, whatever became of its going down.
    if (held.has(event.code)) event.preventDefault();
    // macOS reports no release of any other key while ⌘ is down.
    if (event.key === 'Meta') releaseAll();
    else release(event.code);
  }

  function onFocusIn(event: FocusEvent): void {
    listenToWindow();
    if (keepsAllKeys(originOf(event))) leave();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!target.contains((relatedTarget as Node | null) ?? pageOf(target).body)) leave();
  }

  function keepsAllKeys(element: Element): boolean {
    // A game that is itself in a dialog has not lost its keys to it.
    return element.closest(KEEPS_ALL_KEYS)?.contains(target) === false;
  }

  function belongsElsewhere(event: KeyboardEvent): boolean {
    const origin = originOf(event);
    if (keepsAllKeys(origin)) return true;
    if (origin.matches('[type=range]')) return SLIDER_KEYS.test(event.key);
    return event.key === 'Enter' && origin.matches('button, a, summary');
  }

  /** The target may since have been put in an iframe. A listener is never added twice. */
  function listenToWindow(): void {
    const view = pageOf(target).defaultView;
    view?.addEventListener('keyup', onKeyUp, { signal, capture: true });
    view?.addEventListener('blur', leave, { signal });
  }

  target.addEventListener('keydown', onKeyDown, { signal });
  target.addEventListener('focusin', onFocusIn, { signal });
  target.addEventListener('focusout', onFocusOut, { signal });
  listenToWindow();
  return () => {
    listening.abort();
    releaseAll();
  };
}

/** A document, which has no owner, serves as a target too. */
const pageOf = (target: Node) => target.ownerDocument ?? (target as Document);

/** The element that an event began at, even inside a shadow tree. */
const originOf = (event: Event) => event.composedPath()[0] as Element;

/** Where `Control` or `Alt` is `bound` as a key of its own, it modifies no other. */
export function keyName(event: KeyboardEvent, bound: Readonly<Record<string, unknown>>): string {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  // A Cyrillic or Greek layout has no Latin letters, so there a key goes by its place.
  const letter = /^[^ -~]$/.test(key) ? (/^Key(.)$/.exec(code)?.[1] ?? key) : key;
  const name = letter === ' ' ? 'Space' : letter.length === 1 ? letter.toLowerCase() : letter;
  if (altKey && !bound.Alt) return `Alt+${name}`;
  return (ctrlKey && !bound.Control) || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${name}` : name;
}

const KEY_LABELS: Readonly<Partial<Record<string, string>>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Enter: '↵',
  Space: '␣',
  Shift: '⇧',
  Control: 'Ctrl',
  Escape: 'Esc',
};

/** A key's name as its cap has it, in any language. */
export const keyLabel = (name: string): string =>
  KEY_LABELS[name] ?? (name.length === 1 ? name.toUpperCase() : name);
