// The field, with the counts and the held piece on one side and the next pieces on the other.
import { view } from '@recreo/tetris';
import { common, formatNumber, h, stats } from '@recreo/ui/legacy';
import { cards } from './cards';
import { touchPad } from './controls';
import type { Table } from './table';
import { tray } from './tray';
import { t } from './words';

export function stage(table: Table): HTMLElement {
  const state = () => table.shown().state;
  const held = tray({
    id: 'held',
    title: () => t().held,
    pieces: () => [state().held ?? []].flat(),
    spent: () => state().hold === 'used',
    hidden: () => state().hold === 'off',
  });
  const next = tray({ id: 'next', title: () => t().next, pieces: () => view(state()).preview });
  const counts = stats({
    score: [() => common().score, () => formatNumber(state().score)],
    level: [() => common().level, () => formatNumber(state().level)],
    lines: [() => t().lines, () => formatNumber(state().lines)],
  });
  const longScore = () => state().score >= 100_000;

  return h(
    'div',
    { class: 'stage', 'data-phase': table.phase },
    h(
      'div',
      { class: 'cabinet' },
      h(
        'div',
        { class: 'wing' },
        held,
        h('div', { class: 'panel counts', 'data-long': longScore }, counts),
      ),
      table.field.element,
      next,
      ...cards(table),
    ),
    table.replay.element,
    touchPad(table),
  );
}
