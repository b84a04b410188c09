import {
  button,
  common,
  createSurface,
  formatNumber,
  formatTime,
  h,
  keyList,
  refresh,
  stats,
  watch,
} from '@recreo/ui/legacy';
import { bannerFor } from './banners';
import { connectControls } from './controls';
import { sound, speak } from './cues';
import { createScene } from './draw/scene';
import { TICKS_PER_SECOND, type Table } from './table';
import { t } from './words';

/** How far round the colour wheel the backdrop turns from one level to the next. */
const DEGREES_A_LEVEL = 47;

const clock = (ticks: number) => formatTime(ticks / TICKS_PER_SECOND, 1);

/** The screen, with the score above it and the two buttons and two times beside or below it. */
export function cabinet(table: Table): HTMLElement {
  const scene = createScene();
  const surface = createSurface(
    (frame) => {
      const moving = scene.draw(frame, table.moment, bannerFor(table));
      if (moving && table.phase !== 'running') surface.invalidate();
    },
    { class: 'field-canvas', role: 'application', tabindex: 0, 'aria-label': () => t().screen },
  );
  const screen = surface.element;

  const element = h(
    'div',
    {
      class: 'cabinet',
      'data-phase': () => table.phase,
      'data-status': () => table.view.status,
      'data-demo': () => table.demo,
    },
    h('div', { class: 'screen' }, marquee(table), screen),
    consoleOf(table),
    table.replay.element,
  );
  watch(
    element,
    () => table.view.level,
    (level) => element.style.setProperty('--turn', `${level * DEGREES_A_LEVEL}deg`),
  );
  watch(element, t, () => surface.invalidate());

  connectControls(table, screen);
  table.onChange = (events) => {
    for (const event of events) {
      sound(event);
      speak(event, table.view);
      scene.show(event, table.view);
    }
    if (table.phase === 'running') surface.draw();
    else surface.invalidate();
    refresh(element);
  };

  const takeStage = () => {
    screen.focus({ preventScroll: true });
    element.scrollIntoView({ block: 'nearest' });
  };
  // The options are a new object for each game, so a restart counts as a change.
  const onShow = () =>
    table.replay.session?.options ?? (table.phase === 'running' && table.session.options);
  watch(element, onShow, (shown) => {
    if (shown) takeStage();
  });
  watch(
    element,
    () => table.editing,
    (editing) => {
      if (!editing) takeStage();
    },
  );
  return element;
}

function marquee(table: Table): HTMLElement {
  const level = () => `${table.view.level + 1}/${table.view.levelCount}`;
  const lives = h('span', {
    class: 'lives',
    role: 'img',
    hidden: () => table.view.rules === 'classic',
    'aria-label': () => t().livesLeft(table.view.lives),
  });
  watch(
    lives,
    () => table.view.lives,
    (count) => lives.replaceChildren(...Array.from({ length: count }, () => h('i'))),
  );

  const label = (text: () => string) => h('span', { class: 'visually-hidden' }, text);
  return h(
    'div',
    { class: 'marquee' },
    label(() => common().level),
    h('b', { class: 'level-number', id: 'stat-level' }, level),
    h('span', { class: 'level-name' }, () => table.view.levelName),
    h(
      'span',
      { class: 'badge', hidden: () => !table.demo || table.phase === 'replay' },
      () => t().demoBadge,
    ),
    lives,
    label(() => common().score),
    h('b', { id: 'stat-score' }, () => formatNumber(table.view.score)),
  );
}

function consoleOf(table: Table): HTMLElement {
  const best = () => {
    const ticks = table.records.bestTicks();
    return ticks === null ? '–:––' : clock(ticks);
  };
  return h(
    'div',
    { class: 'console', 'data-record': () => table.isRecord && table.rules === 'classic' },
    button({ label: () => t().start, look: 'primary', onClick: () => table.start() }),
    button({
      label: () => t().pause,
      pressed: () => table.phase === 'paused',
      disabled: () => !table.inPlay,
      onClick: () => table.togglePause(),
    }),
    stats({ time: [() => common().time, () => clock(table.view.ticks)] }),
    stats({ best: [() => t().bestTime, best] }),
    keyList([
      [['←', '→'], () => t().move],
      [[() => common().space], () => t().shoot],
      [['P'], () => common().pause],
    ]),
  );
}
