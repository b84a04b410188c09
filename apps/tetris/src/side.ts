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
import { choose, shownMode } from './choices';
import { playFriendItem } from './friend';
import { deal, match, openReplay, played, records, shown, shownSetup, toggleBot } from './games';
import { moveKeys } from './help';
import { askForKeys } from './keys';
import { linkOf } from './link';
import { place } from './place';
import { askForKeyRepeat, MODES } from './preferences';
import { categoryOf, nameOf } from './setup';
import { t } from './words';

const isInRoom = () => place.value !== undefined;
const isPuzzle = () => shownSetup().mode === 'puzzle';

export function gamePanels(unfinished: HTMLElement): HTMLElement {
  const mode = select({
    label: () => t().mode,
    choices: [...MODES, 'custom'],
    name: (name) => (name === 'custom' ? common().custom : t().modes[name]),
    value: shownMode,
    onChange: (name) => name !== 'custom' && void choose({ mode: name }),
  });
  // Only a link or a file gives custom rules.
  Object.assign(mode.lastElementChild!, { hidden: true, disabled: true });
  const modern = toggle(
    () => t().modern,
    () => shownSetup().modern,
    (on) => void choose({ modern: on }),
  );
  const pentominoes = toggle(
    () => t().pentominoes,
    () => shownSetup().pentominoes,
    (on) => void choose({ pentominoes: on }),
  );
  const commands = menu(
    { label: () => common().newGame, icon: icons.restart, onClick: () => void deal() },
    playFriendItem(),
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
      hidden: () => played() === match.controller || isPuzzle(),
    },
    { label: () => t().changeKeys, icon: icons.edit, onClick: () => void askForKeys() },
    { label: () => t().keyRepeat, icon: icons.step, onClick: () => void askForKeyRepeat() },
  );
  const isClassic = () => shownSetup().rules === 'classic';
  return h(
    'div',
    { class: 'stack before', hidden: isInRoom },
    panel(
      () => t().gameTitle,
      mode,
      h('div', { hidden: () => isClassic() || isPuzzle() }, modern),
      h('div', { hidden: isPuzzle }, pentominoes),
      commands,
    ),
    unfinished,
    h(
      'div',
      { class: 'key-panel' },
      panel(() => common().keys, moveKeys()),
    ),
  );
}

export function recordPanels(): HTMLElement {
  const category = () => categoryOf(shownSetup());
  const best = panel(
    () => common().bestScores,
    h('p', { class: 'category' }, () => nameOf(shownSetup())),
    records.list(() => category() ?? ''),
  );
  const files = menu(
    ...replayItems(shown),
    { ...openFileItem(openReplay), label: () => t().openReplay },
    linkItem(() => linkOf(shownSetup())),
  );
  return h(
    'div',
    { class: 'stack after', hidden: isInRoom },
    h('div', { hidden: () => !category() }, best),
    panel(() => common().files, files),
  );
}
