import { engine, FIELD } from '@recreo/arkanoid';
import { button, common, formatTime, h, keyList, replayBar, stats } from '@recreo/ui';
import { element, game, start } from './game';
import { bestTime, isBestTime } from './records';
import { t } from './words';

const clock = (ticks: number | null) =>
  ticks === null ? '–:––' : formatTime(ticks / engine.ticksPerSecond!, 1);

/** The element, with the two buttons and the two times beside or below it. */
export function gameView(): HTMLElement {
  const field = () => game.view.field ?? FIELD;
  const style = { '--ratio': () => field().width / (field().height + field().brickHeight) };
  return h(
    'div',
    { class: 'game-view', 'data-phase': () => game.phase, style },
    h('div', { class: 'stage', 'data-keep-in-sight': true }, element, replayBar(game)),
    controls(),
  );
}

function controls(): HTMLElement {
  return h(
    'div',
    { class: 'controls', 'data-record': () => isBestTime.value },
    button({ label: () => t().start, look: 'primary', onClick: () => void start() }),
    button({
      label: () => t().pause,
      pressed: () => game.phase === 'paused',
      disabled: () => game.phase !== 'playing' && game.phase !== 'paused',
      onClick: () => (game.paused ? game.play() : game.pause()),
    }),
    stats({ time: [() => common().time, () => clock(game.view.ticks)] }),
    stats({ best: [() => t().bestTime, () => clock(bestTime.get())] }),
    keyList([
      [['←', '→'], () => t().move],
      [[() => common().space], () => t().shoot],
      [['P'], () => common().pause],
    ]),
  );
}
