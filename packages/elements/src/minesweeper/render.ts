// The whole element: the counters, the board, and the tools and the caption below it.
import { untracked } from '@preact/signals-core';
import { GameError } from '@recreo/core';
import { findDifference } from '@recreo/core/authoring';
import { TICKS_PER_SECOND, type Move } from '@recreo/minesweeper';
import { button, h, memo, signal, stats, type Signal } from '../authoring';
import * as icons from '../shared/icons';
import { createAdvisor } from './advisor';
import { createBoard, describeRules } from './board';
import type { MinesweeperHost } from './config';

export function render(host: MinesweeperHost): Node[] {
  const { controller, config, labels } = host;
  // A tick makes another view of the same board, which need not be drawn again.
  let drawn = untracked(() => controller.view);
  const view = memo(() => {
    const seen = controller.view;
    if (findDifference({ ...seen, ticks: 0 }, { ...drawn, ticks: 0 }) !== undefined) drawn = seen;
    return drawn;
  });
  const flagging = signal(false);
  const shrunk = signal(false);
  const fits = signal(true);
  const dealFailed = signal(false);
  const advisor = createAdvisor(host, view);
  const over = () => controller.phase === 'over';
  const closed = () => over() || !host.interactive();
  const hintsOffered = () => config().hints !== false && !closed();

  function play(move: Move): void {
    try {
      dealFailed.value = false;
      host.dispatch(move);
    } catch (error) {
      if (!(error instanceof GameError && error.code === 'over-budget')) throw error;
      dealFailed.value = true;
    }
  }

  function caption(): string {
    if (dealFailed.value) return labels().noBoard;
    const rules = view().revealed > 0 && describeRules(view(), labels());
    return advisor.remark() ?? (closed() ? '' : rules || labels().prompt);
  }

  const switchOf = (mode: Signal<boolean>) => ({
    pressed: () => mode.value,
    onClick: () => (mode.value = !mode.value),
  });
  const ending = h(
    'div',
    { class: 'row', part: 'card', hidden: () => !over() },
    // A room's game may be given up while it is still in play.
    h(
      'b',
      { part: 'card-title', hidden: () => view().status === 'playing' },
      () => labels()[view().status === 'won' ? 'won' : 'lost'],
    ),
    button({
      part: 'again',
      label: () => labels().playAgain,
      look: 'primary',
      onClick: () => controller.restart(),
    }),
  );
  const tools = h(
    'div',
    { class: 'row centered moves', part: 'controls' },
    h('slot', { name: 'ending' }, ending),
    button({
      part: 'flagMode',
      label: () => labels().flagMode,
      icon: icons.flag,
      hidden: closed,
      ...switchOf(flagging),
    }),
    button({
      part: 'hint',
      label: () => labels().hint,
      icon: icons.hint,
      hidden: () => !hintsOffered(),
      onClick: advisor.hint,
    }),
    button({
      part: 'wholeBoard',
      label: () => labels().wholeBoard,
      icon: icons.fit,
      look: 'icon',
      hidden: () => fits.value && !shrunk.value,
      ...switchOf(shrunk),
    }),
  );

  host.bindCommands({ hint: { press: advisor.hint } }, { active: hintsOffered });
  host.onChange(({ cause }) => {
    if (cause === 'start') flagging.value = dealFailed.value = false;
  });
  soundEvents(host);

  return [
    h(
      'div',
      { class: 'stage' },
      h('div', { class: 'row spread' }, counters(host), h('slot', { name: 'header' })),
      createBoard(host, { view, advisor, play, flagging, shrunk, fits }),
      h('slot'),
      tools,
      h('p', { class: 'caption', part: 'caption' }, caption),
    ),
  ];
}

function counters({ controller, labels, formatNumber, formatTime }: MinesweeperHost): HTMLElement {
  const view = () => controller.view;
  const minesLeft = memo(() => view().mines - view().flags);
  const seconds = memo(() => Math.floor((view().ticks ?? 0) / TICKS_PER_SECOND));
  return stats({
    mines: [() => labels().mines, () => formatNumber(minesLeft())],
    time: [() => labels().time, () => formatTime(seconds()), () => view().ticks === undefined],
  });
}

const SOUNDS = {
  reveal: { frequency: 520, wave: 'triangle', volume: 0.4, release: 0.05 },
  flood: { frequency: 330, wave: 'triangle', volume: 0.5, release: 0.22, slide: 9 },
  flag: { frequency: 740, volume: 0.5, release: 0.07, slide: -8 },
  lost: { frequency: 70, wave: 'noise', sustain: 0.1, release: 0.7 },
} as const;

/** More cells than a chord can open make a flood. */
const MOST_BY_CHORD = 8;

function soundEvents(host: MinesweeperHost): void {
  const play = host.sounds(SOUNDS);
  host.onChange(({ events }) => {
    const last = events.at(-1);
    if (last?.type === 'revealed') play(last.cells.length > MOST_BY_CHORD ? 'flood' : 'reveal');
    if (last?.type === 'flagged' || last?.type === 'questioned') play('flag', last.on ? 1 : 0.75);
    if (last?.type !== 'gameOver') return;
    play(last.status);
    host.announce(host.labels()[last.status]);
  });
}
