import type { Rules } from '@recreo/arkanoid';
import {
  attempt,
  button,
  common,
  copyLink,
  field,
  h,
  menu,
  panel,
  pickFile,
  saveReplay,
  segmented,
  setLinkParameters,
  type FileReceiver,
} from '@recreo/ui/legacy';
import { capsuleLegend, warningList } from './legend';
import { levelList } from './level-list';
import type { Table } from './table';
import { t } from './words';

/** The panels beside the cabinet. */
export function side(table: Table, openFile: FileReceiver): HTMLElement {
  const scores = panel(() => common().bestScores, table.records.arcadeScores());
  return h(
    'div',
    { class: 'side' },
    rulesPanel(table),
    levelsPanel(table, openFile),
    replayPanel(table),
    h('div', { hidden: () => table.rules !== 'arcade' }, scores),
  );
}

function rulesPanel(table: Table): HTMLElement {
  return panel(
    () => common().rules,
    segmented<Rules>({
      label: () => common().rules,
      choices: ['classic', 'arcade'],
      name: (rules) => t().rules[rules],
      value: () => table.rules,
      onChange(rules) {
        if (rules !== table.rules) table.prepare(rules, table.loaded);
        setLinkParameters({ rules: rules === 'arcade' ? rules : undefined });
      },
    }),
    h('p', { class: 'note' }, () => t().aboutRules[table.rules]),
    h('div', { hidden: () => table.rules !== 'arcade' }, capsuleLegend()),
  );
}

function levelsPanel(table: Table, openFile: FileReceiver): HTMLElement {
  const startFrom = (first: number) =>
    attempt(
      () => table.prepare(table.rules, { ...table.loaded!, first }),
      () => t().unplayable,
    );
  const loaded = h(
    'div',
    { class: 'stack loaded', hidden: () => !table.loaded || table.loaded.fromEditor === true },
    h(
      'p',
      {},
      h('b', {}, () => table.loaded?.name ?? ''),
      ' · ',
      () => t().levelCount(table.levels.length),
    ),
    field(
      () => t().startFrom,
      levelList(
        () => table.levels,
        () => table.loaded?.first ?? 0,
        startFrom,
      ),
    ),
    warningList(() => table.loaded?.warnings, true),
  );
  return panel(
    () => t().levels,
    loaded,
    button({
      label: () => t().backToEditor,
      icon: 'edit',
      hidden: () => !table.loaded?.fromEditor,
      onClick: () => table.edit(),
    }),
    menu(
      {
        label: () => t().builtInLevels,
        icon: 'back',
        hidden: () => !table.loaded,
        onClick: () => table.prepare(table.rules, undefined),
      },
      { label: () => common().openFile, icon: 'open', onClick: () => pickFile(openFile) },
      {
        label: () => t().editor,
        icon: 'edit',
        hidden: () => table.loaded?.fromEditor === true,
        onClick: () => table.edit(),
      },
    ),
  );
}

function replayPanel(table: Table): HTMLElement {
  const unplayed = () => table.session.length === 0;
  const inDemo = () => table.demo && table.inPlay;
  return panel(
    () => t().watch,
    menu(
      {
        label: () => (inDemo() ? t().stopDemo : t().demo),
        icon: 'bot',
        onClick: () => (inDemo() ? table.prepare(table.rules, table.loaded) : table.start(true)),
      },
      {
        label: () => common().watchReplay,
        icon: 'play',
        disabled: unplayed,
        onClick: () => table.watch(table.session),
      },
      {
        label: () => common().saveReplay,
        icon: 'save',
        disabled: unplayed,
        onClick: () => saveReplay(table.session),
      },
      {
        label: () => common().copyLink,
        icon: 'link',
        hidden: () => table.loaded !== undefined,
        onClick: () => void copyLink({ seed: table.session.options.seed, rules: table.rules }),
      },
    ),
  );
}
