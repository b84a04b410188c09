// The field, with the counts and the held piece on one side and the next pieces on the other.
import { rulesOf } from '@recreo/tetris';
import { h, memo, watch, type Child } from '../shared';
import { cards } from './cards';
import { bindControls } from './controls';
import { giveFeedback } from './feedback';
import { createField } from './field';
import type { Seat } from './seat';
import { tray } from './tray';

/** `panels` go under the held piece. */
export function renderSeat(seat: Seat, ...panels: Child[]): Node[] {
  const { view, labels } = seat;
  const rules = memo(() => rulesOf(view()));
  const held = tray(seat, {
    id: 'held',
    title: () => labels().held,
    pieces: () => view().held ?? '',
    spent: () => view().hold === 'used',
    hidden: () => !rules().hold,
  });
  const next = tray(seat, {
    id: 'next',
    title: () => labels().next,
    pieces: () => view().preview.join(''),
    hidden: () => rules().preview === 0,
  });
  const wing = h('div', { class: 'wing' }, held, ...panels);
  const cabinet = h('div', { class: 'cabinet' }, wing, createField(seat), next, ...cards(seat));
  const stage = h('div', { class: 'stage' }, cabinet, bindControls(seat));
  watch(rules, ({ rows, columns }) => {
    stage.style.setProperty('--rows', String(rows));
    stage.style.setProperty('--columns', String(columns));
  });
  giveFeedback(seat);
  return [stage];
}
