import '@recreo/ui/style.css';
import '@recreo/elements/samegame';
import {
  bindPageKeys,
  button,
  common,
  connectGame,
  h,
  icons,
  keepGame,
  keepRecords,
  mountPage,
  onFileDrop,
  panel,
  replayBar,
} from '@recreo/ui';
import { filesMenu, openFile } from './files';
import { help } from './help';
import { linkedGame } from './link';
import { dealAgain, sizePicker } from './new-game';
import { categoryOf } from './scorings';
import { createSolver } from './solver';
import { labels, t } from './words';

const element = h('recreo-samegame');
const game = element.controller;
const otherGames = keepGame(game, linkedGame());
connectGame(element, labels);

const records = keepRecords(game, {
  entry({ options, state }) {
    const category = categoryOf(options);
    return category === undefined ? 'unranked' : { category, value: state.score };
  },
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
onFileDrop((bytes) => openFile(game, bytes));
bindPageKeys({ h: solver.hint, n: { press: () => dealAgain(game) } });
