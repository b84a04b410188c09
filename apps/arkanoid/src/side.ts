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
  toggle,
  type FileReceiver,
} from '@recreo/ui';
import { openEditor } from './editor/editor';
import {
  begin,
  deal,
  game,
  holdsCapsules,
  isDemo,
  newSession,
  playsBonuses,
  rules,
  shownOptions,
  source,
  toggleBonuses,
  toggleDemo,
  variantText,
} from './game';
import { levelLegend, warningList } from './legend';
import { levelList } from './level-list';
import { isUsual, scores } from './records';
import { hasBonuses } from './variants';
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
    levelLegend(),
    sharingPanel(),
    h('div', { hidden: () => rules() !== 'arcade' }, best),
  );
}

function rulesPanel(): HTMLElement {
  const dropsCapsules = memo(() => rulesOf(game.view).capsules !== null);
  const offersBonuses = memo(
    () => hasBonuses(shownOptions().levels) && (!variantText() || playsBonuses()),
  );
  const about = () => {
    if (!variantText()) return t().aboutRules[rules()];
    return playsBonuses() ? t().aboutBonuses : t().aboutVariant;
  };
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
    h(
      'div',
      { hidden: () => !offersBonuses() },
      toggle(() => t().ownBonuses, playsBonuses, toggleBonuses),
    ),
    h('p', { class: 'note' }, about),
    h(
      'p',
      { class: 'warnings', hidden: () => dropsCapsules() || !holdsCapsules(shownOptions().levels) },
      () => t().noCapsules,
    ),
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
        label: () => (shownOptions().levels ? t().builtInLevels : t().usualRules),
        icon: icons.back,
        hidden: () => isUsual(shownOptions()),
        onClick: () => void begin(newSession),
      },
      openFileItem(openFile),
      { label: () => t().editor, icon: icons.edit, hidden: isTrial, onClick: openEditor },
    ),
  );
}

function sharingPanel(): HTMLElement {
  const link = () => {
    const { seed, levels, level } = shownOptions();
    return (levels ?? level) ? undefined : { seed, rules: rules(), variant: variantText() };
  };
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
