import { button, h, type Child, type Text } from '@recreo/elements/authoring';
import { scope } from '@recreo/elements/shared';
import { common } from './words';

export interface DialogOptions {
  readonly title: Text;
  /** What a function builds stops following its signals when the dialog closes. */
  readonly body: readonly Child[] | (() => readonly Child[]);
  /** The label of the button that accepts. Without one, the dialog only informs. */
  readonly accept?: Text;
}

/**
 * Opens a modal form, and resolves to whether it was accepted with its fields valid. It takes the
 * keys, and so pauses a game.
 */
export function openDialog({ title, body, accept }: DialogOptions): Promise<boolean> {
  const dialog = document.body.appendChild(h('dialog'));
  const submit = (event: Event) => {
    event.preventDefault();
    dialog.close('accepted');
  };
  const end = scope(() => {
    const actions = h(
      'div',
      { class: 'dialog-actions' },
      button({ label: () => common()[accept ? 'cancel' : 'close'], onClick: () => dialog.close() }),
      accept !== undefined && button({ label: accept, look: 'primary', submit: true }),
    );
    const content = typeof body === 'function' ? body() : body;
    const heading = h('h2', {}, title);
    // Long help scrolls, and the keyboard must be able to scroll it.
    const scroller = h('div', { class: 'dialog-body', tabindex: !accept && 0 }, ...content);
    dialog.ariaLabel = heading.textContent;
    dialog.append(h('form', { on: { submit } }, heading, scroller, actions));
  });
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      end();
      dialog.remove();
      resolve(dialog.returnValue === 'accepted');
    });
  });
}

/** Asks before a step that loses something, and resolves to whether the player agreed. */
export const confirmStep = (title: Text, warning: Text, accept: Text): Promise<boolean> =>
  openDialog({ title, body: () => [h('p', {}, warning)], accept });
