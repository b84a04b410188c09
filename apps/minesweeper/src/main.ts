import '@recreo/ui/style.css';
import './page.css';
import { bindPageKeys, difficultyPicker, h, mountPage, onFileDrop, replayBar } from '@recreo/ui';
import { element, game, oddsShown, openFile, shownOptions, start } from './game';
import { help } from './help';
import { setupOf } from './setup';
import { side } from './side';
import { askForSize } from './size-dialog';
import { t } from './words';

const difficulties = difficultyPicker({
  value() {
    const size = setupOf(shownOptions())?.size;
    return typeof size === 'string' ? size : undefined;
  },
  ask: () => askForSize(game.view),
  start: (size) => void start({ size }),
});
difficulties.slot = 'header';
// The verdict beside the board takes the place of the element's own.
element.append(difficulties, replayBar(game), h('span', { slot: 'ending', hidden: true }));

mountPage({
  id: 'minesweeper',
  title: () => t().title,
  help,
  sound: true,
  content: [h('div', { class: 'game' }, element, side())],
});

onFileDrop(openFile);
const keys = {
  p: { press: () => (oddsShown.value = !oddsShown.value) },
  n: { press: () => void start() },
};
// P pauses a replay.
bindPageKeys(() => (game.replay ? { n: keys.n } : keys));
