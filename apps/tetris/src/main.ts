import '@recreo/ui/style.css';
import './page.css';
import { bindPageKeys, button, h, mountPage, onFileDrop, replayBar, watch } from '@recreo/ui';
import { matchChoices, soloChoices } from './choices';
import { finesseButton } from './finesse';
import { invitation, roomChoices, roomPanels } from './friend';
import {
  deal,
  match,
  online,
  openFirstGame,
  openReplay,
  played,
  records,
  shown,
  solo,
  toggleBot,
} from './games';
import { help } from './help';
import { keys, type Command } from './keys';
import { followLinks, hasServer, place } from './place';
import { hint, isPractising, practiceBar, takeBack } from './practice';
import { gamePanels, recordPanels } from './side';
import { t } from './words';

followLinks();
const unfinished = openFirstGame();

const slotted = (slot: string, element: HTMLElement) => Object.assign(element, { slot });
const changeRules = () =>
  slotted(
    'over',
    button({ label: () => t().changeRules, look: 'quiet', onClick: () => void deal() }),
  );
const playAnother = () => void deal().then((dealt) => dealt && played().play());
const nextPuzzle = button({
  label: () => t().puzzle.next,
  look: 'primary',
  hidden: () => !isPractising(),
  onClick: playAnother,
});
// The card's own button would deal the same puzzle again, and a score means nothing in one.
watch(isPractising, (is) => solo.set({ hide: is ? ['again', 'score', 'perfectClears'] : [] }));
solo.append(
  soloChoices(),
  slotted('verdict', records.verdict()),
  slotted('verdict', finesseButton()),
  slotted('over', nextPuzzle),
  changeRules(),
);
match.append(matchChoices(), changeRules());
online.append(...roomChoices());

const stage = h(
  'div',
  { class: 'stage', 'data-keep-in-sight': true },
  hasServer && invitation(),
  solo,
  match,
  hasServer && online,
  practiceBar(),
  replayBar(shown),
);

mountPage({
  id: 'tetris',
  title: 'Tetris',
  help,
  sound: true,
  content: [
    h(
      'div',
      { class: 'columns' },
      stage,
      gamePanels(unfinished),
      recordPanels(),
      hasServer && roomPanels(),
    ),
  ],
});

onFileDrop(openReplay);

const bindings = (commands: Partial<Record<Command, () => void>>) =>
  Object.fromEntries(
    Object.entries(commands).flatMap(([name, press]) =>
      keys()[name as Command].map((key) => [key, { press }]),
    ),
  );
const whileStopped = {
  again: playAnother,
  newGame: () => void deal(),
  bot: () => void toggleBot(),
};
// A slip of the finger in mid-play must not reach those.
const isStopped = () => !place.value && (shown().phase !== 'playing' || shown().bot);
bindPageKeys(() =>
  bindings({ ...(isStopped() && whileStopped), ...(isPractising() && { undo: takeBack, hint }) }),
);
