import { button, h, prefersReducedMotion, refresh, watch } from '@recreo/ui/legacy';
import { createRunner } from '../run/runner';
import { soupOptions, type Universe } from '../universe';
import { createScreen } from '../viewport/viewport';
import { t } from '../words';

/** Some rules blink the whole grid, and this keeps that to three flashes a second. */
const GENERATIONS_A_SECOND = 6;

/** A larger universe is shown by a sample of this side. */
const MAX_SIDE = 300;

/** A soup that lives in the universe which a form describes, while the form `isShown`. */
export function preview(universe: () => Universe | undefined, isShown: () => boolean): HTMLElement {
  let isWanted = !prefersReducedMotion();
  const runner = createRunner({
    speed: () => GENERATIONS_A_SECOND,
    onReport: () => screen.invalidate(),
    onFail: () => runner.close(),
  });
  const screen = createScreen(runner);

  function playOrPause(): void {
    isWanted = !runner.isPlaying();
    if (isWanted) runner.play();
    else runner.pause();
  }

  function sow(): void {
    const chosen = universe();
    if (!isShown() || !chosen) {
      runner.close();
      return;
    }
    const [width, height] = [Math.min(chosen.width, MAX_SIDE), Math.min(chosen.height, MAX_SIDE)];
    runner.open({ options: soupOptions({ ...chosen, width, height }, 'preview') });
    screen.fit();
    if (isWanted) runner.play();
    refresh(element);
  }

  const element = h(
    'div',
    { class: 'screen preview' },
    screen.canvas,
    button({
      label: () => (runner.isPlaying() ? t().pausePreview : t().playPreview),
      icon: () => (runner.isPlaying() ? 'pause' : 'play'),
      look: 'icon',
      onClick: playOrPause,
    }),
  );
  // The body watches, since a view that has left the document is no longer refreshed.
  watch(document.body, () => isShown() && JSON.stringify(universe()), sow);
  return element;
}
