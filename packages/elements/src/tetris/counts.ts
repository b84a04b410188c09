import { engine, rulesOf } from '@recreo/tetris';
import { h, stats } from '../shared';
import type { Seat } from './seat';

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
