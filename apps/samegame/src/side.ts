// The panels beside the board: a new game, the records and the files.
import { button, common, copyLink, h, menu, panel, pickFile, replayItems } from '@recreo/ui/legacy';
import { redeal } from './deals';
import { saveHistory, saveState } from './files';
import { categoryOf } from './game';
import type { Solver } from './solver';
import type { Table } from './table';
import { t } from './words';

export function side(table: Table, solver: Solver): HTMLElement {
  const options = () => table.game().session.options;
  const deal = button({
    label: () => common().newGame,
    icon: 'restart',
    look: 'primary',
    onClick: () => table.start(redeal(options())),
  });
  return h(
    'div',
    { class: 'side' },
    h(
      'div',
      { class: 'stack' },
      deal,
      solver.panel,
      panel(
        () => common().bestScores,
        table.scores.list(() => categoryOf(options()) ?? ''),
      ),
    ),
    panel(() => common().files, files(table)),
  );
}

function files(table: Table): HTMLElement {
  const session = () => table.game().session;
  const share = () => {
    const { options } = session();
    if (!('board' in options)) void copyLink({ ...options, variant: undefined });
  };
  return menu(
    { label: () => common().openFile, icon: 'open', onClick: () => pickFile(table.open) },
    { label: () => t().saveState, icon: 'save', onClick: () => saveState(table.shown()) },
    { label: () => t().saveHistory, icon: 'save', onClick: () => saveHistory(table.shown()) },
    ...replayItems(table.shown, session, table.replay.watch),
    {
      label: () => common().copyLink,
      icon: 'link',
      onClick: share,
      disabled: () => 'board' in session().options,
    },
  );
}
