// The board, with the counters above it and the tools below.
import {
  button,
  common,
  difficultyPicker,
  formatNumber,
  formatTime,
  h,
  stats,
} from '@recreo/ui/legacy';
import { askForSize, setupOf } from './deals';
import type { Table } from './table';
import { t } from './words';

export function stage(table: Table): HTMLElement {
  const watching = () => table.replay.session !== undefined;
  const figures = stats({
    mines: [
      () => t().mines,
      () => formatNumber(table.shown().state.mines - table.shown().state.flags),
    ],
    time: [
      () => common().time,
      () => (watching() ? '–' : formatTime(table.round().stopwatch.seconds())),
    ],
  });
  const caption = () => table.round().remark?.() ?? (table.thinking() ? t().thinking : t().prompt);
  return h(
    'div',
    { class: 'stage' },
    h('div', { class: 'row spread' }, figures, difficulties(table)),
    table.board.element,
    table.replay.element,
    h('div', { class: 'row centered moves', hidden: () => !table.playing() }, ...tools(table)),
    h('p', { class: 'caption', hidden: () => !table.playing() }, caption),
  );
}

function difficulties(table: Table): HTMLElement {
  return difficultyPicker({
    value() {
      const size = setupOf(table.round().session.options)?.size;
      return typeof size === 'string' ? size : undefined;
    },
    ask: () => askForSize(table.round().session),
    start: (size) => table.start({ size }),
  });
}

function tools({ modes, hint }: Table): HTMLElement[] {
  const switchFor = (mode: 'flagging' | 'shrunk') => ({
    pressed: () => modes[mode],
    onClick: () => (modes[mode] = !modes[mode]),
  });
  return [
    button({ label: () => t().flagMode, icon: 'flag', ...switchFor('flagging') }),
    button({ label: () => common().hint, icon: 'hint', onClick: hint }),
    button({ label: () => t().wholeBoard, icon: 'fit', look: 'icon', ...switchFor('shrunk') }),
  ];
}
