// The field, with the counts and the held piece on one side and the next pieces on the other.
import { untracked } from '@preact/signals-core';
import { engine, rulesOf, type View } from '@recreo/tetris';
import { h, memo, stats, type Child } from '../authoring';
import { cards } from './cards';
import { bindControls, touchPad } from './controls';
import { giveFeedback } from './feedback';
import { createField } from './field';
import type { Seat } from './seat';
import { roomForPieces, tray } from './tray';

/** One player's game, with its cards and its touch buttons. `counts` go under the held piece. */
export function renderSeat(seat: Seat, counts: Child, opponent?: Child): HTMLElement {
  const stage = renderStage(seat, counts, opponent, ...cards(seat));
  stage.append(touchPad(seat, bindControls(seat)));
  return stage;
}

/** The field and its panels, and then `others`. */
export function renderStage(seat: Seat, counts: Child, ...others: readonly Child[]): HTMLElement {
  const { view, labels } = seat;
  const rules = memo(() => rulesOf(view()));
  const room = memo(() => {
    rules();
    return roomForPieces(untracked(view));
  });
  // A piece that spawns above the field has only its lowest row inside.
  const headroom = () => (rules().spawn === 'above' ? room().height - 1 : 1);
  const held = tray(seat, {
    id: 'held',
    title: () => labels().held,
    pieces: () => view().held ?? '',
    room,
    slots: () => 1,
    spent: () => view().hold === 'used',
    hidden: () => !rules().hold,
  });
  const next = tray(seat, {
    id: 'next',
    title: () => labels().next,
    pieces: () => view().preview.join(''),
    room,
    slots: () => rules().preview,
    hidden: () => rules().preview === 0 || seat.isRemote === true,
  });
  const playArea = h(
    'div',
    { class: 'play-area' },
    h('div', { class: 'sidebar' }, held, counts),
    createField(seat, headroom),
    next,
    ...others,
  );
  const style = {
    '--rows': () => rules().rows,
    '--columns': () => rules().columns,
    '--headroom': headroom,
  };
  giveFeedback(seat);
  return h('div', { class: 'stage', style }, playArea);
}

export const secondsOf = (ticks: number): number => ticks / engine.ticksPerSecond!;

export const hasPuzzleGoal = ({ pieces, perfectClears }: View): boolean =>
  (pieces ?? perfectClears) !== undefined;

/**
 * A panel of `figures`, then of what the goal counts and the pieces left in a finite queue.
 * A match or a puzzle shows its lines and its time only where they are its goal.
 */
export function counts(seat: Seat, figures: Parameters<typeof stats>[0]): HTMLElement {
  const { view, labels, formatNumber, formatTime } = seat;
  const goal = memo(() => rulesOf(view()).goal);
  const isPlain = () => !view().incoming && !hasPuzzleGoal(view());
  const towardsGoal = (name: 'lines' | 'pieces' | 'perfectClears') =>
    [
      () => labels()[name],
      () =>
        [view()[name] ?? 0, goal()?.[name] ?? []]
          .flat()
          .map((count) => formatNumber(count))
          .join('/'),
      () => !goal()?.[name] && !(name === 'lines' && isPlain()),
    ] as const;
  const time = () => {
    const limit = goal()?.ticks;
    return formatTime(secondsOf(limit ? limit - view().ticks : view().ticks), 1);
  };
  const remaining = () => view().remaining;
  return h(
    'div',
    { class: 'panel counts', part: 'panel counts', 'data-long': () => view().score >= 100_000 },
    stats({
      ...figures,
      lines: towardsGoal('lines'),
      pieces: towardsGoal('pieces'),
      perfectClears: towardsGoal('perfectClears'),
      remaining: [
        () => labels().remaining,
        () => formatNumber(remaining() ?? 0),
        () => remaining() === undefined,
      ],
      time: [() => labels().time, time, () => !(isPlain() ? goal() : goal()?.ticks)],
    }),
  );
}
