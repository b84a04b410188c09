import { h, type ButtonOptions } from '@recreo/elements/authoring';
import { icons } from '@recreo/elements/shared';
import { attempt, notify } from './notices';
import { common } from './words';

/** Takes a file that the player chose. A `GameError` from it is shown with the file's name. */
export type FileReceiver = (bytes: Uint8Array, name: string) => void;

/** As much as any reader takes. */
const MAX_BYTES = 64 * 1024 * 1024;

/** Hands the player a file to keep. */
export function saveFile(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart]));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The menu item that asks for a file. */
export function openFileItem(receive: FileReceiver): ButtonOptions {
  return { label: () => common().openFile, icon: icons.open, onClick: () => pickFile(receive) };
}

/** Any file is offered, since formats are told by their content. */
function pickFile(receive: FileReceiver): void {
  const opener = document.activeElement;
  const close = () => {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    input.remove();
    void readFile(input.files?.[0], receive);
  };
  const input: HTMLInputElement = h('input', {
    type: 'file',
    class: 'visually-hidden',
    tabindex: -1,
    'aria-label': common().openFile,
    on: { change: close, cancel: close },
  });
  // Safari on iOS forgets an input that is not in the page. Its having the keys pauses a game.
  document.body.appendChild(input).focus({ preventScroll: true });
  input.click();
}

/** Takes a file dropped anywhere on the page. */
export function onFileDrop(receive: FileReceiver): void {
  const handle = (type: 'dragover' | 'dragleave' | 'drop') =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') void readFile(event.dataTransfer.files[0], receive);
    });
  handle('dragover');
  handle('dragleave');
  handle('drop');
}

async function readFile(file: File | undefined, receive: FileReceiver): Promise<void> {
  if (!file) return;
  if (file.size > MAX_BYTES) {
    notify(() => common().fileTooLarge(file.name), 'problem');
    return;
  }
  const failure = () => common().cannotOpen(file.name);
  // A dropped folder, or a file that has since been deleted, cannot be read.
  const buffer = await file.arrayBuffer().catch(() => notify(failure, 'problem'));
  if (buffer) attempt(() => receive(new Uint8Array(buffer), file.name), failure);
}
