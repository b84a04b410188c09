// The board, with the score above it and the moves below.
import { status, view } from '@recreo/samegame';
import {
  button,
  common,
  difficultyPicker,
  formatNumber,
  h,
  overlay,
  stats,
} from '@recreo/ui/legacy';
import { askForDeal, dealOf, redeal } from './deals';
import type { Solver } from './solver';
import type { Table } from './table';
import { t } from './words';

export function stage(table: Table, solver: Solver): HTMLElement {
  const figures = stats({
    score: [() => common().score, () => formatNumber(table.shown().state.score)],
    tiles: [() => t().tilesLeft, () => formatNumber(view(table.shown().state).tiles)],
  });
  const watching = () => table.replay.session !== undefined;
  return h(
    'div',
    { class: 'stage' },
    h('div', { class: 'row spread' }, figures, difficulties(table)),
    h('div', { class: 'board-area' }, table.board.element, verdict(table)),
    table.replay.element,
    h('p', { class: 'caption', hidden: watching }, () => table.board.caption()),
    h('div', { class: 'row centered moves', hidden: watching }, ...moves(table, solver)),
  );
}

function difficulties(table: Table): HTMLElement {
  return difficultyPicker({
    value() {
      const { options } = table.game().session;
      return 'difficulty' in options ? options.difficulty : undefined;
    },
    ask: () => askForDeal(table.game().session),
    start: (size) => table.start(typeof size === 'string' ? dealOf(size) : size),
  });
}

function moves(table: Table, solver: Solver): HTMLElement[] {
  const session = () => table.game().session;
  return [
    button({
      label: () => common().undo,
      icon: 'undo',
      onClick: table.undo,
      disabled: () => session().move === 0,
    }),
    button({
      label: () => common().redo,
      icon: 'redo',
      onClick: table.redo,
      disabled: () => session().move === session().length,
    }),
    button({
      label: () => t().removeLargest,
      icon: 'largest',
      onClick: () => table.act({ type: 'removeLargest' }),
      disabled: () => status(session().state) !== 'playing',
    }),
    button({
      label: () => common().hint,
      icon: 'hint',
      onClick: solver.hint,
      disabled: () => !solver.ready(),
    }),
  ];
}

function verdict(table: Table): HTMLElement {
  const state = () => table.game().session.state;
  const won = () => status(state()) === 'won';
  const again = () => {
    table.start(redeal(table.game().session.options));
    table.board.focus();
  };
  return overlay(
    () => !table.replay.session && status(state()) !== 'playing',
    h('h2', {}, () => (won() ? t().won : t().lost)),
    h('p', { class: 'final-score' }, () => t().finalScore(state().score)),
    h('p', { class: 'note', hidden: won }, () => t().tilesRemain(view(state()).tiles)),
    h('p', { class: 'badge', hidden: () => !table.isNewBest() }, () => common().newBest),
    h('p', { class: 'note', hidden: () => !table.game().assisted }, () => common().assisted),
    h(
      'div',
      { class: 'row' },
      button({ label: () => common().playAgain, look: 'primary', onClick: again }),
    ),
  );
}
