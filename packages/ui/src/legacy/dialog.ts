import { h, refresh, type Child, type Text } from './dom';
import { button } from './widgets';
import { common } from './words';

export interface DialogOptions {
  readonly title: Text;
  readonly body: readonly Child[];
  /** The label of the button that accepts. Without one, the dialog only informs. */
  readonly accept?: Text;
}

const openListeners = new Set<() => void>();

/** Calls `listener` whenever a dialog takes the keyboard, so that a game can pause. */
export function onDialogOpen(listener: () => void): void {
  openListeners.add(listener);
}

/** Opens a modal form, and resolves to whether it was accepted with its fields valid. */
export function openDialog({ title, body, accept }: DialogOptions): Promise<boolean> {
  const dismiss = () => dialog.close();
  const submit = (event: Event) => {
    event.preventDefault();
    dialog.close('accepted');
  };
  const dialog: HTMLDialogElement = h(
    'dialog',
    { 'aria-label': title },
    h(
      'form',
      { on: { submit } },
      h('h2', {}, title),
      // Long help scrolls, and the keyboard must be able to scroll it.
      h('div', { class: 'dialog-body', tabindex: accept === undefined && 0 }, ...body),
      h(
        'div',
        { class: 'dialog-actions' },
        button({ label: () => common()[accept ? 'cancel' : 'close'], onClick: dismiss }),
        accept !== undefined && button({ label: accept, look: 'primary', submit: true }),
      ),
    ),
  );
  for (const listener of openListeners) listener();
  document.body.append(dialog);
  dialog.showModal();
  refresh();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'accepted');
    });
  });
}
