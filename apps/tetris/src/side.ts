// The panels around the stage: the game and its keys on one side, records and files on the other.
import { common, copyLink, h, menu, panel, pickFile, replayItems } from '@recreo/ui/legacy';
import { dealOf } from './deals';
import { moveKeys } from './help';
import { askForKeyRepeat } from './preferences';
import type { Table } from './table';
import { t } from './words';

export function gamePanels(table: Table): HTMLElement {
  const game = menu(
    { label: () => common().newGame, icon: 'restart', onClick: () => table.deal() },
    {
      label: () => common().pause,
      icon: 'pause',
      onClick: table.pause,
      disabled: () => table.phase() !== 'playing',
    },
    {
      label: () => (table.isBotPlaying() ? t().takeOver : t().watchBot),
      icon: 'bot',
      onClick: table.toggleBot,
    },
    { label: () => t().keyRepeat, icon: 'step', onClick: () => void askForKeyRepeat() },
  );
  const keys = panel(() => common().keys, moveKeys());
  keys.classList.add('key-panel');
  return h(
    'div',
    { class: 'stack before' },
    panel(() => t().game, game),
    keys,
  );
}

export function recordPanels(table: Table): HTMLElement {
  const rules = () => table.session().state.rules;
  const files = menu(
    ...replayItems(table.shown, table.session, table.watch),
    { label: () => t().openReplay, icon: 'open', onClick: () => pickFile(table.open) },
    {
      label: () => common().copyLink,
      icon: 'link',
      onClick: () => void copyLink({ ...dealOf(table.session()) }),
    },
  );
  return h(
    'div',
    { class: 'stack after' },
    panel(
      () => common().bestScores,
      h('p', { class: 'category' }, () => t().rulesName[rules()]),
      table.scores.list(rules),
    ),
    panel(() => common().files, files),
  );
}
