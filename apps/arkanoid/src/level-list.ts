import type { Level } from '@recreo/arkanoid';
import { h, watch } from '@recreo/ui';

/** A drop-down list that follows a changing list of levels. */
export function levelList(
  levels: () => readonly Level[],
  chosen: () => number,
  choose: (index: number) => void,
): HTMLSelectElement {
  const change = () => {
    choose(list.selectedIndex);
    list.selectedIndex = chosen();
  };
  const list: HTMLSelectElement = h('select', { on: { change } });
  watch(levels, (now) => {
    list.replaceChildren(...now.map(({ name }, index) => h('option', {}, `${index + 1}. ${name}`)));
    list.selectedIndex = chosen();
  });
  watch(chosen, (index) => (list.selectedIndex = index));
  return list;
}
