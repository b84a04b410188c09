// The panels beside the board: the verdict, the switches, the records and the files.
import { formatMbf, layout } from '@recreo/minesweeper';
import {
  attempt,
  button,
  common,
  copyLink,
  h,
  menu,
  panel,
  pickFile,
  saveFile,
  replayItems,
  toggle,
} from '@recreo/ui/legacy';
import { categoryOf } from './deals';
import type { Table } from './table';
import { verdict } from './verdict';
import { t } from './words';

export function side(table: Table): HTMLElement {
  const over = () => table.round().session.state.status !== 'playing' && !table.replay.session;
  return h(
    'div',
    { class: 'side' },
    h(
      'div',
      { class: 'stack' },
      verdict(table),
      button({
        label: () => common().newGame,
        icon: 'restart',
        look: 'primary',
        onClick: () => table.start(),
        hidden: over,
      }),
      panel(
        undefined,
        toggle(
          () => t().noGuess,
          () => table.setup().noGuess,
          (noGuess) => table.start({ noGuess }),
        ),
        h('p', { class: 'note' }, () => t().noGuessNote),
        toggle(
          () => t().odds,
          () => table.modes.odds,
          table.showOdds,
        ),
      ),
      panel(
        () => t().bestTimes,
        table.times.list(() => categoryOf(table.setup())),
      ),
    ),
    panel(() => common().files, files(table)),
  );
}

function files(table: Table): HTMLElement {
  const session = () => table.round().session;
  const share = () => {
    const { options } = session();
    if (!('layout' in options)) void copyLink({ ...options, variant: undefined });
  };
  const saveBoard = () => {
    // The file shows where the mines are.
    table.assist();
    attempt(() => saveFile('minesweeper.mbf', formatMbf(layout(table.shown().state)!)));
  };
  return menu(
    { label: () => common().openFile, icon: 'open', onClick: () => pickFile(table.open) },
    {
      label: () => t().saveMbf,
      icon: 'save',
      onClick: saveBoard,
      disabled: () => !layout(table.shown().state),
    },
    ...replayItems(table.shown, session, table.replay.watch),
    {
      label: () => common().copyLink,
      icon: 'link',
      onClick: share,
      disabled: () => 'layout' in session().options,
    },
  );
}
