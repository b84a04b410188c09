// The panels beside the board: the verdict, the review, the switches, the records and the files.
import { formatMbf, rulesOf } from '@recreo/minesweeper';
import {
  attempt,
  button,
  common,
  confirmStep,
  h,
  icons,
  linkItem,
  menu,
  notify,
  openFileItem,
  panel,
  replayItems,
  saveFile,
  segmented,
  toggle,
  toggleOf,
} from '@recreo/ui';
import { game, oddsShown, otherGames, records, shownOptions, shownSetup, start } from './game';
import { linkTo, withMinesLaid } from './link';
import { askForGameId, openFile } from './open';
import { reviewPanel } from './review-panel';
import { categoryOf } from './setup';
import { verdict } from './verdict';
import { t } from './words';

export function side(): HTMLElement {
  const rule = (name: 'noGuess' | 'questionMarks' | 'wrap') =>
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
      reviewPanel(),
      button({
        label: () => common().newGame,
        icon: icons.restart,
        look: 'primary',
        onClick: () => void start(),
        hidden: () => game.phase === 'over',
      }),
      panel(
        undefined,
        boards(),
        rule('wrap'),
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

const BOARDS = ['square', 'hex', 'knight'] as const;

function boards(): HTMLElement {
  return segmented({
    label: () => t().boards,
    choices: BOARDS,
    name: (board) => t()[board],
    value: () => BOARDS.find((board) => board === shownSetup().neighbours),
    onChange: (neighbours) => void start({ neighbours }),
  });
}

function files(): HTMLElement {
  return menu(
    openFileItem(openFile),
    { label: () => t().openGameId, icon: icons.tag, onClick: () => void askForGameId() },
    {
      label: () => t().saveMbf,
      icon: icons.save,
      onClick: () => void saveBoard(),
      disabled: () => !game.shown.state.layout,
    },
    ...replayItems(game),
    { ...linkItem(shareShown), disabled: () => 'layout' in shownOptions() },
  );
}

/** The link of the game on the screen. One that has no mines yet gets them, to be the link's game. */
function shareShown() {
  const shared = attempt(() => withMinesLaid(game.shown)) ?? game.shown;
  if (shared !== game.shown && !game.replay) game.load(shared);
  return linkTo(shared);
}

/** The file shows where the mines are, so it costs a game in progress its record. */
async function saveBoard(): Promise<void> {
  const layout = game.shown.state.layout!;
  const { neighbours, wrap } = rulesOf(game.shown.state);
  if (neighbours !== 'square' || wrap || game.shown.state.gaps) {
    notify(() => t().onlyClassicMbf, 'problem');
    return;
  }
  const bytes = attempt(() => formatMbf(layout));
  if (!bytes) return;
  const { state, options } = game.session;
  const ranked = state.status === 'playing' && !game.assisted && !('layout' in options);
  if (ranked && state.layout?.join() === layout.join()) {
    if (!(await confirmStep(t().saveMbf, t().saveNote, t().saveAnyway))) return;
    game.assist();
  }
  saveFile('minesweeper.mbf', bytes);
}
