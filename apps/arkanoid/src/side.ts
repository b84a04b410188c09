import { rulesOf, type Rules } from '@recreo/arkanoid';
import {
  button,
  common,
  field,
  h,
  icons,
  linkItem,
  memo,
  menu,
  openFileItem,
  panel,
  replayItems,
  segmented,
  startGame,
  type FileReceiver,
} from '@recreo/ui';
import { openEditor } from './editor/editor';
import {
  deal,
  game,
  holdsCapsules,
  isDemo,
  newSession,
  rules,
  shownOptions,
  source,
  toggleDemo,
} from './game';
import { capsuleLegend, warningList } from './legend';
import { levelList } from './level-list';
import { isUsual, scores } from './records';
import { t } from './words';

/** The panels beside the game. */
export function side(openFile: FileReceiver, unfinished: HTMLElement): HTMLElement {
  const best = panel(
    () => common().bestScores,
    scores.list(() => 'arcade'),
  );
  return h(
    'div',
    { class: 'side' },
    rulesPanel(),
    unfinished,
    levelsPanel(openFile),
    sharingPanel(),
    h('div', { hidden: () => rules() !== 'arcade' }, best),
  );
}

function rulesPanel(): HTMLElement {
  const dropsCapsules = memo(() => rulesOf(game.view).capsules !== null);
  return panel(
    () => common().rules,
    segmented<Rules>({
      label: () => common().rules,
      choices: ['classic', 'arcade'],
      name: (choice) => t().rules[choice],
      value: rules,
      onChange(choice) {
        if (choice !== rules()) void deal({ rules: choice });
      },
    }),
    h('p', { class: 'note' }, () => t().aboutRules[rules()]),
    h(
      'p',
      { class: 'warnings', hidden: () => dropsCapsules() || !holdsCapsules(shownOptions().levels) },
      () => t().noCapsules,
    ),
    h('div', { hidden: () => !dropsCapsules() }, capsuleLegend()),
  );
}

function levelsPanel(openFile: FileReceiver): HTMLElement {
  const levels = () => shownOptions().levels ?? [];
  const isTrial = () => source()?.isTrial === true;
  const loaded = h(
    'div',
    { class: 'stack loaded', hidden: () => levels().length === 0 || isTrial() },
    h(
      'p',
      {},
      h('b', {}, () => source()?.name ?? ''),
      () => (source() ? ' · ' : '') + t().levelCount(levels().length),
    ),
    field(
      () => t().startFrom,
      levelList(
        levels,
        () => shownOptions().level ?? 0,
        (level) => void deal({ level }),
      ),
    ),
    warningList(() => source()?.warnings, true),
  );
  return panel(
    () => t().levels,
    loaded,
    button({
      label: () => t().backToEditor,
      icon: icons.edit,
      hidden: () => !isTrial(),
      onClick: openEditor,
    }),
    menu(
      {
        label: () => t().builtInLevels,
        icon: icons.back,
        hidden: () => isUsual(shownOptions()),
        onClick: () => void startGame(game, newSession),
      },
      openFileItem(openFile),
      { label: () => t().editor, icon: icons.edit, hidden: isTrial, onClick: openEditor },
    ),
  );
}

function sharingPanel(): HTMLElement {
  const link = () =>
    isUsual(shownOptions()) ? { seed: shownOptions().seed, rules: rules() } : undefined;
  return panel(
    () => t().watch,
    menu(
      {
        label: () => (isDemo() ? t().stopDemo : t().demo),
        icon: icons.bot,
        onClick: () => void toggleDemo(),
      },
      ...replayItems(game),
      linkItem(link),
    ),
  );
}
