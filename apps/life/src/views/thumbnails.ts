import { drawThumbnail } from '@recreo/elements/life-extended';
import { CLASSICS, type View } from '@recreo/life/extended';
import { button, createWorkerClient, h } from '@recreo/ui';
import { CLASSIC_NAMES, type Classic } from '../games';
import type { Tasks } from '../tasks.worker';
import TaskWorker from '../tasks.worker?worker&inline';
import { renderThumbnail } from '../universe';
import { t } from '../words';

/** A saved seed this short is drawn sooner than a worker starts. */
const QUICK_LENGTH = 20_000;

const worker = createWorkerClient<Tasks>(TaskWorker);

/** A small picture of a classic or a saved seed. */
export function thumbnail(pattern: string, onReady?: (view: View) => void): HTMLElement {
  const frame = h('span', { class: 'thumbnail', 'aria-hidden': true });
  async function draw(): Promise<void> {
    const { view, picture, colors } =
      pattern.length <= QUICK_LENGTH
        ? renderThumbnail(pattern)
        : await worker.call('renderThumbnail', pattern);
    frame.append(drawThumbnail(picture, colors));
    onReady?.(view);
  }
  // Playing or editing the seed says what is wrong with it.
  draw().catch(() => frame.append('?'));
  return frame;
}

/** A button with a picture for each classic pattern. */
export function classicsGallery(
  onPick: (classic: Classic) => void,
  isPicked?: (classic: Classic) => boolean,
): HTMLElement {
  const cards = CLASSIC_NAMES.map((classic) => {
    const card = button({
      label: () => t().classics[classic],
      look: 'quiet',
      onClick: () => onPick(classic),
      ...(isPicked && { pressed: () => isPicked(classic) }),
    });
    card.prepend(thumbnail(CLASSICS[classic]));
    return card;
  });
  return h('div', { class: 'classics' }, ...cards);
}
