// The cards that lie over the field before a game, in a pause and at the end.
import { button, common, h, overlay, segmented } from '@recreo/ui/legacy';
import { dealOf, type Deal } from './deals';
import { MAX_LEVEL, prefer, RULES } from './preferences';
import type { Table } from './table';
import { t } from './words';

export const cards = (table: Table): HTMLElement[] => [ready(table), paused(table), over(table)];

function ready(table: Table): HTMLElement {
  const deal = () => dealOf(table.session());
  const choose = (change: Partial<Omit<Deal, 'seed'>>) => {
    prefer(change);
    table.deal(change);
  };
  const levelButton = (by: -1 | 1) =>
    button({
      label: () => (by < 0 ? t().lowerLevel : t().higherLevel),
      icon: by < 0 ? 'minus' : 'plus',
      look: 'icon',
      disabled: () => (by < 0 ? deal().level <= 1 : deal().level >= MAX_LEVEL),
      // A link may have set a higher level than the buttons offer.
      onClick: () => choose({ level: Math.min(deal().level + by, MAX_LEVEL) }),
    });
  return overlay(
    () => table.phase() === 'ready',
    h('h2', {}, () => t().ready),
    segmented({
      label: () => common().rules,
      choices: RULES,
      name: (rules) => t().rules[rules],
      value: () => deal().rules,
      onChange: (rules) => choose({ rules }),
    }),
    h('p', { class: 'note rules-note' }, () => t().rulesNote[deal().rules]),
    h(
      'div',
      { class: 'stepper' },
      levelButton(-1),
      h('output', {}, () => `${common().level} ${deal().level}`),
      levelButton(1),
    ),
    button({ label: () => common().play, icon: 'play', look: 'primary', onClick: table.resume }),
    shortcut('↵'),
  );
}

function paused(table: Table): HTMLElement {
  return overlay(
    () => table.phase() === 'paused',
    h('h2', {}, () => t().paused),
    button({ label: () => common().resume, icon: 'play', look: 'primary', onClick: table.resume }),
    shortcut('P'),
  );
}

function over(table: Table): HTMLElement {
  return overlay(
    () => table.phase() === 'over',
    h('h2', {}, () => t().gameOver),
    h('p', { class: 'final-score' }, () => t().finalScore(table.session().state.score)),
    h('p', { class: 'badge', hidden: () => !table.isNewBest() }, () => common().newBest),
    h('p', { class: 'note', hidden: () => !table.isAssisted() }, () => common().assisted),
    button({
      label: () => common().playAgain,
      icon: 'restart',
      look: 'primary',
      onClick: table.playAgain,
    }),
    shortcut('R'),
    button({ label: () => t().changeRules, look: 'quiet', onClick: () => table.deal() }),
  );
}

function shortcut(key: string): HTMLElement {
  return h('p', { class: 'note shortcut' }, () => `${t().orPress} `, h('kbd', {}, key));
}
