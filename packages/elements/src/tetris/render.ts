// The field, with the counts and the held piece on one side and the next pieces on the other.
import { engine, rulesOf } from '@recreo/tetris';
import { h, memo, stats, type Child } from '../authoring';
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
  const sidebar = h('div', { class: 'sidebar' }, held, ...panels);
  const playArea = h(
    'div',
    { class: 'play-area' },
    sidebar,
    createField(seat),
    next,
    ...cards(seat),
  );
  const style = { '--rows': () => rules().rows, '--columns': () => rules().columns };
  const stage = h('div', { class: 'stage', style }, playArea, bindControls(seat));
  giveFeedback(seat);
  return [stage];
}

export const secondsOf = (ticks: number): number => ticks / engine.ticksPerSecond!;

/** The score, the level and the lines, and the time if the game has a goal. */
export function counts({ view, labels, formatNumber, formatTime }: Seat): HTMLElement {
  const goal = () => rulesOf(view()).goal;
  const lines = () => [view().lines, goal()?.lines ?? []].flat().join('/');
  const time = () => {
    const limit = goal()?.ticks;
    return formatTime(secondsOf(limit ? limit - view().ticks : view().ticks), 1);
  };
  const figures = stats({
    score: [() => labels().score, () => formatNumber(view().score)],
    // The level is of no interest where it leaves the speed as it is.
    level: [() => labels().level, () => view().level, () => rulesOf(view()).gravity?.length === 1],
    lines: [() => labels().lines, lines],
    time: [() => labels().time, time, () => !goal()],
  });
  return h('div', { class: 'panel counts', 'data-long': () => view().score >= 100_000 }, figures);
}
