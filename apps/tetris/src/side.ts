// The panels around the game: its kind and its keys on one side, records and files on the other.
import {
  common,
  h,
  icons,
  linkItem,
  menu,
  openFileItem,
  panel,
  replayItems,
  select,
  toggle,
} from '@recreo/ui';
import { choose } from './choices';
import { deal, match, openReplay, played, records, shown, shownSetup, toggleBot } from './games';
import { moveKeys } from './help';
import { askForKeyRepeat, MODES } from './preferences';
import { categoryOf, linkOf, type Setup } from './setup';
import { t } from './words';

export function gamePanels(unfinished: readonly HTMLElement[]): HTMLElement {
  const mode = select({
    label: () => t().mode,
    choices: MODES,
    name: (name) => t().modes[name],
    value: () => shownSetup()?.mode,
    onChange: (name) => void choose({ mode: name }),
  });
  const modern = toggle(
    () => t().modern,
    () => shownSetup()?.modern ?? false,
    (on) => void choose({ modern: on }),
  );
  const commands = menu(
    { label: () => common().newGame, icon: icons.restart, onClick: () => void deal() },
    {
      label: () => common().pause,
      icon: icons.pause,
      onClick: () => played().pause(),
      disabled: () => shown().phase !== 'playing',
    },
    {
      label: () => (played().bot ? t().takeOver : t().watchBot),
      icon: icons.bot,
      onClick: () => void toggleBot(),
      hidden: () => played() === match.controller,
    },
    { label: () => t().keyRepeat, icon: icons.step, onClick: () => void askForKeyRepeat() },
  );
  const isClassic = () => shownSetup()?.rules === 'classic';
  return h(
    'div',
    { class: 'stack before' },
    panel(() => t().gameTitle, mode, h('div', { hidden: isClassic }, modern), commands),
    ...unfinished,
    h(
      'div',
      { class: 'key-panel' },
      panel(() => common().keys, moveKeys()),
    ),
  );
}

export function recordPanels(): HTMLElement {
  const ofSetup =
    <T>(describe: (setup: Setup) => T) =>
    () => {
      const setup = shownSetup();
      return setup && describe(setup);
    };
  const category = ofSetup(categoryOf);
  const name = ofSetup(
    ({ mode, rules, modern }) =>
      `${mode === 'endless' ? t().rulesName[rules] : t().modes[mode]}${modern ? ' · SRS+' : ''}`,
  );
  const best = panel(
    () => common().bestScores,
    h('p', { class: 'category' }, () => name() ?? ''),
    records.list(() => category() ?? ''),
  );
  const files = menu(
    ...replayItems(shown),
    { ...openFileItem(openReplay), label: () => t().openReplay },
    linkItem(ofSetup(linkOf)),
  );
  return h(
    'div',
    { class: 'stack after' },
    h('div', { hidden: () => !category() || shown() === match.controller }, best),
    panel(() => common().files, files),
  );
}
