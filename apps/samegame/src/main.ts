import '@recreo/ui/style.css';
import { draw } from '@recreo/elements/samegame';
import {
  bindPageKeys,
  button,
  common,
  connectGame,
  gameKind,
  h,
  icons,
  keepGames,
  keepRecords,
  mountPage,
  onFileDrop,
  panel,
  replayBar,
  showGame,
} from '@recreo/ui';
import { filesMenu, openFile } from './files';
import { help } from './help';
import { linkedGame } from './link';
import { dealAgain, sizePicker } from './new-game';
import { categoryOf, modeOf } from './scorings';
import { createSolver } from './solver';
import { t } from './words';

const element = h('recreo-samegame');
const game = element.controller;
const linked = linkedGame();
if (linked) game.load(linked);
const otherGames = keepGames([gameKind({ controller: game, draw, mode: modeOf })], {
  isLinked: linked !== undefined,
});
connectGame(element);

const records = keepRecords(game, {
  entry({ options, state }) {
    const category = categoryOf(options);
    return category === undefined ? 'unranked' : { category, value: state.score };
  },
  // Not by its category: a difficulty is also a custom size, and every scoring has the same board.
  dealOf: ({ options, state: { board } }) =>
    'seed' in options
      ? [board.length, board[0]!.length, options.colors ?? 4, options.seed].join(' ')
      : undefined,
});
const category = () => categoryOf(game.shown.options);
const solver = createSolver(element);

const slots = {
  header: sizePicker(game),
  verdict: records.verdict(),
  footer: replayBar(game),
  moves: button({
    label: () => common().hint,
    icon: icons.hint,
    onClick: solver.hint,
    disabled: () => !solver.ready(),
  }),
};
for (const [slot, child] of Object.entries(slots)) element.append(Object.assign(child, { slot }));

const side = h(
  'div',
  { class: 'side' },
  h(
    'div',
    { class: 'stack' },
    button({
      label: () => common().newGame,
      icon: icons.restart,
      look: 'primary',
      onClick: () => dealAgain(game),
    }),
    otherGames,
    solver.panel,
    panel(
      () => common().bestScores,
      h(
        'div',
        { hidden: () => !category() },
        records.list(() => category() ?? ''),
      ),
      h('p', { class: 'note', hidden: () => !!category() }, () => common().unranked),
    ),
  ),
  panel(() => common().files, filesMenu(game)),
);

mountPage({
  id: 'samegame',
  title: () => t().title,
  help: () => help(game.view),
  sound: true,
  content: [h('div', { class: 'game' }, element, side)],
});
game.subscribe(({ cause }) => {
  // The verdict is below the board, and may be below the window.
  if (cause === 'move' && game.phase === 'over') showGame();
});
onFileDrop((bytes) => openFile(game, bytes));
bindPageKeys({ h: solver.hint, n: { press: () => dealAgain(game) } });
