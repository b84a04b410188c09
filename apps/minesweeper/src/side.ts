// The panels beside the board: the verdict, the switches, the records and the files.
import { formatMbf } from '@recreo/minesweeper';
import {
  attempt,
  button,
  common,
  confirmStep,
  h,
  icons,
  linkItem,
  menu,
  openFileItem,
  panel,
  replayItems,
  saveFile,
  toggle,
  toggleOf,
} from '@recreo/ui';
import {
  game,
  oddsShown,
  openFile,
  otherGames,
  records,
  shownOptions,
  shownSetup,
  start,
} from './game';
import { linkTo } from './link';
import { categoryOf } from './setup';
import { verdict } from './verdict';
import { t } from './words';

export function side(): HTMLElement {
  const rule = (name: 'noGuess' | 'questionMarks') =>
    toggle(
      () => t()[name],
      () => shownSetup()[name],
      (on) => void start({ [name]: on }),
    );
  return h(
    'div',
    { class: 'side' },
    h(
      'div',
      { class: 'stack' },
      verdict(),
      button({
        label: () => common().newGame,
        icon: icons.restart,
        look: 'primary',
        onClick: () => void start(),
        hidden: () => game.phase === 'over',
      }),
      panel(
        undefined,
        rule('noGuess'),
        h('p', { class: 'note' }, () => t().noGuessNote),
        rule('questionMarks'),
        toggleOf(() => t().odds, oddsShown),
      ),
      panel(
        () => t().bestTimes,
        records.list(() => categoryOf(shownSetup())),
      ),
    ),
    otherGames,
    panel(() => common().files, files()),
  );
}

function files(): HTMLElement {
  return menu(
    openFileItem(openFile),
    {
      label: () => t().saveMbf,
      icon: icons.save,
      onClick: () => void saveBoard(),
      disabled: () => !game.shown.state.layout,
    },
    ...replayItems(game),
    { ...linkItem(() => linkTo(game.shown)), disabled: () => 'layout' in shownOptions() },
  );
}

/** The file shows where the mines are, so it costs a game in progress its record. */
async function saveBoard(): Promise<void> {
  const layout = game.shown.state.layout!;
  const bytes = attempt(() => formatMbf(layout));
  if (!bytes) return;
  const { state, options } = game.session;
  const ranked = game.inProgress && !game.assisted && !('layout' in options);
  if (ranked && state.layout?.join() === layout.join()) {
    if (!(await confirmStep(t().saveMbf, t().saveNote, t().saveAnyway))) return;
    game.assist();
  }
  saveFile('minesweeper.mbf', bytes);
}
