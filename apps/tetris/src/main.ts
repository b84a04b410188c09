import '@recreo/ui/style.css';
import './page.css';
import { bindPageKeys, button, h, mountPage, onFileDrop, replayBar } from '@recreo/ui';
import { matchChoices, soloChoices } from './choices';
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
import { keys } from './keys';
import { followLinks, hasServer, place } from './place';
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
solo.append(soloChoices(), slotted('verdict', records.verdict()), changeRules());
match.append(matchChoices(), changeRules());
online.append(...roomChoices());

const stage = h(
  'div',
  { class: 'stage', 'data-keep-in-sight': true },
  hasServer && invitation(),
  solo,
  match,
  hasServer && online,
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

const commands = [
  ['again', () => void deal().then((dealt) => dealt && played().play())],
  ['newGame', () => void deal()],
  ['bot', () => void toggleBot()],
] as const;
const whileStopped = () =>
  Object.fromEntries(
    commands.flatMap(([name, press]) => keys()[name].map((key) => [key, { press }])),
  );
// A slip of the finger in mid-play must not reach these.
const isStopped = () => !place.value && (shown().phase !== 'playing' || shown().bot);
bindPageKeys(() => (isStopped() ? whileStopped() : {}));
