import { drawThumbnail } from '@recreo/elements/life';
import type { View } from '@recreo/life';
import { h } from '@recreo/ui';
import { runTask } from '../run-task';

/** A saved seed this short is drawn sooner than a worker starts. */
const QUICK_LENGTH = 20_000;

/** A small picture of a classic or a saved seed. */
export function thumbnail(pattern: string, onReady?: (view: View) => void): HTMLElement {
  const frame = h('span', { class: 'thumbnail', 'aria-hidden': true });
  runTask('thumbnail', pattern, {
    isQuick: pattern.length <= QUICK_LENGTH,
    onDone({ view, picture }) {
      frame.append(drawThumbnail(picture));
      onReady?.(view);
    },
    // Playing or editing the seed says what is wrong with it.
    onRefusal: () => frame.append('?'),
  });
  return frame;
}
