import '@recreo/ui/style.css';
import './page.css';
import { annotateReplay } from '@recreo/elements/minesweeper';
import { bindPageKeys, difficultyPicker, h, mountPage, onFileDrop, replayBar } from '@recreo/ui';
import { element, game, oddsShown, start } from './game';
import { help } from './help';
import { openFile } from './open';
import { guessCaption } from './review-panel';
import { difficultyOf } from './setup';
import { side } from './side';
import { askForSize } from './size-dialog';
import { shownGuess, shownVideo } from './study';
import { t } from './words';

const difficulties = difficultyPicker({
  value: () => difficultyOf(game.shown),
  ask: () => askForSize(game.view),
  start: (size) => void start({ size }),
});
difficulties.slot = 'header';
// A good player's clicks are too quick to follow without slow motion.
const replayControls = replayBar(game, [1, 2, 4, 8, 0.25, 0.5]);
// The verdict beside the board takes the place of the element's own.
element.append(
  difficulties,
  replayControls,
  guessCaption(),
  h('span', { slot: 'ending', hidden: true }),
);

mountPage({
  id: 'minesweeper',
  title: () => t().title,
  help,
  sound: true,
  content: [h('div', { class: 'game' }, element, side())],
});

annotateReplay(element, { path: () => shownVideo()?.path, guess: shownGuess });
onFileDrop(openFile);
const keys = {
  p: { press: () => (oddsShown.value = !oddsShown.value) },
  n: { press: () => void start() },
};
// P pauses a replay.
bindPageKeys(() => (game.replay ? { n: keys.n } : keys));
