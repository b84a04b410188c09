import { onDialogOpen } from './dialog';
import { refresh } from './dom';

/** A command, which repeats as the key does, or a control that is held down and never repeats. */
export type KeyBinding =
  (() => void) | { readonly press: () => void; readonly release?: () => void };

export interface KeyOptions {
  /** Where to listen: the whole page by default. */
  readonly target?: HTMLElement;
  /** While this is false the keys do what they do on any page, such as press a button. */
  readonly active?: () => boolean;
}

/**
 * Binds keys by name: `ArrowLeft`, `Space`, `z`, `Ctrl+z`, `Ctrl+Shift+z`. A bound key neither
 * scrolls the page nor presses the focused button. Fields and dialogs keep their keys, and held
 * keys are released when the page loses the keyboard.
 */
export function bindKeys(
  bindings: Readonly<Record<string, KeyBinding>>,
  { target = document.documentElement, active = () => true }: KeyOptions = {},
): void {
  // By the physical key, since Shift may change a key's name between its press and its release.
  const held = new Map<string, (() => void) | undefined>();

  target.addEventListener('keydown', (event) => {
    const binding = bindings[keyName(event)];
    if (!binding || event.defaultPrevented || belongsElsewhere(event) || !active()) return;
    event.preventDefault();
    if (typeof binding === 'function') {
      held.set(event.code, undefined);
      binding();
    } else if (!event.repeat) {
      held.set(event.code, binding.release);
      binding.press();
    }
    refresh();
  });

  addEventListener('keyup', (event) => {
    // Some browsers press a button when Space comes up, whatever became of its going down.
    if (held.has(event.code)) event.preventDefault();
    held.get(event.code)?.();
    held.delete(event.code);
  });

  const releaseAll = () => {
    for (const release of held.values()) release?.();
    held.clear();
  };
  addEventListener('blur', releaseAll);
  onDialogOpen(releaseAll);
}

function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
  if (altKey) return `Alt+${name}`;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${name}` : name;
}

function belongsElsewhere({ target }: KeyboardEvent): boolean {
  const fields = 'dialog, select, textarea, input:not([type=checkbox])';
  return target instanceof Element && target.closest(fields) !== null;
}
