import { button, h, icons, prefersReducedMotion, watch } from '@recreo/ui';
import { soupOptions, type Universe } from '../universe';
import { t } from '../words';

/** Six generations a second. Some rules blink the whole grid, and this keeps that to three flashes. */
const SPEED = 0.6;

/** A larger universe is shown by a sample of this side. */
const MAX_SIDE = 300;

/** A soup that lives in the universe which a form describes, while that is valid. */
export function preview(universe: () => Universe | undefined): HTMLElement {
  const element = h('recreo-life', { readonly: true, autoplay: !prefersReducedMotion() });
  element.controller.setSpeed(SPEED);
  watch(
    () => t().preview,
    (board) => element.set({ controls: 'none', worker: true, labels: { board } }),
  );
  watch(universe, (chosen) => {
    if (!chosen) return;
    const width = Math.min(chosen.width, MAX_SIDE);
    const height = Math.min(chosen.height, MAX_SIDE);
    element.options = soupOptions({ ...chosen, width, height }, 'preview');
  });

  const isPlaying = () => element.controller.phase === 'playing';
  const toggle = button({
    label: () => (isPlaying() ? t().pausePreview : t().playPreview),
    icon: () => (isPlaying() ? icons.pause : icons.play),
    look: 'icon',
    onClick: () => (element.autoplay = !element.autoplay),
  });
  return h('div', { class: 'preview' }, element, toggle);
}
