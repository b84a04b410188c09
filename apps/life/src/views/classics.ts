import { CLASSICS } from '@recreo/life';
import { button, h } from '@recreo/ui';
import { CLASSIC_NAMES, type Classic } from '../games';
import { t } from '../words';
import { thumbnail } from './thumbnail';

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
