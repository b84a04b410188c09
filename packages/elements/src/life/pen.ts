// The choice of the state to draw with, under a rule that has more than two.
import { fill, h, memo, signal } from '../authoring';
import type { LifeHost } from './config';
import type { Scene } from './runner';

export type Pen = ReturnType<typeof createPen>;

export function createPen(
  { labels, config, interactive }: LifeHost,
  scene: () => Scene | undefined,
) {
  const chosen = signal(1);
  const states = memo(() => scene()?.states ?? 2);
  const state = () => (chosen.value < states() ? chosen.value : 1);
  const color = () => scene()?.colors?.[state()];

  const select: HTMLSelectElement = h('select', {
    on: {
      change: () => (chosen.value = Number(select.value)),
      // The toolbar would take the keys back, and so close the list.
      click: (event) => event.stopPropagation(),
    },
  });
  fill(select, states, (count) =>
    Array.from({ length: count - 1 }, (_, i) =>
      h('option', { selected: i + 1 === state() }, String(i + 1)),
    ),
  );
  const hidden = () => states() === 2 || !interactive() || config().tool === 'move';
  const swatch = h('span', { hidden: () => !color(), style: { background: () => color() ?? '' } });
  const element = h(
    'label',
    { class: 'pen', part: 'state', hidden },
    () => labels().state,
    swatch,
    select,
  );
  return { element, state, color };
}
