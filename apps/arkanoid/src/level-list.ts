import type { Level } from '@recreo/arkanoid';
import { h, refresh, watch } from '@recreo/ui/legacy';

/** A drop-down list that follows a changing list of levels. */
export function levelList(
  levels: () => readonly Level[],
  chosen: () => number,
  choose: (index: number) => void,
): HTMLSelectElement {
  const change = () => {
    choose(list.selectedIndex);
    list.selectedIndex = chosen();
    refresh();
  };
  const list: HTMLSelectElement = h('select', { on: { change } });
  watch(list, levels, (now) => {
    list.replaceChildren(...now.map(({ name }, index) => h('option', {}, `${index + 1}. ${name}`)));
    list.selectedIndex = chosen();
  });
  watch(list, chosen, (index) => (list.selectedIndex = index));
  return list;
}
