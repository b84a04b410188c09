// The screen: a bar with the level, the lives and the score, over the canvas.
import { untracked } from '@preact/signals-core';
import { isPlayable, rulesOf, type View } from '@recreo/arkanoid';
import { button, createCanvas, fill, h, memo } from '../authoring';
import { playOrRestart, prefersReducedMotion } from '../shared';
import * as icons from '../shared/icons';
import { bannerFor, drawBanner } from './banner';
import type { ArkanoidHost } from './config';
import { bindControls } from './controls';
import { paintView } from './drawing';
import { createEffects } from './effects';
import { giveFeedback } from './feedback';
import { fieldOf, hueOf, screenHeight } from './looks';

const TRAIL_TICKS = 9;

/** More lives than this are written as a number. */
const MOST_DOTS = 9;

/** The number of the level in play and how many there are, counted as in their file. */
type Numbering = Readonly<Record<'level' | 'count', () => number>>;

export function render(host: ArkanoidHost): Node[] {
  const { controller, labels } = host;
  const numbering = numberLevels(host);
  const canvas = createField(host, numbering);
  const again = button({
    part: 'again',
    label: () => labels().playAgain,
    icon: icons.restart,
    look: 'primary',
    hidden: () => controller.phase !== 'over',
    onClick: () => playOrRestart(host),
  });
  const ratio = () => fieldOf(controller.view).width / screenHeight(fieldOf(controller.view));
  const screen = h(
    'div',
    {
      class: 'screen',
      part: 'board',
      'data-status': () => controller.view.status,
      'data-demo': () => !!controller.bot,
      style: { '--ratio': ratio, '--hue': () => hueOf(controller.view.level) },
    },
    statusBar(host, numbering),
    canvas,
    again,
  );
  bindControls(host, canvas);
  giveFeedback(host, numbering.level);
  return [screen];
}

/** A view counts only the levels that have something to break. */
function numberLevels({ controller }: ArkanoidHost): Numbering {
  const given = memo(() => (controller.remote ? undefined : controller.shown.options.levels));
  const numbers = memo(() => {
    const field = untracked(() => fieldOf(controller.view));
    return given()?.flatMap((level, index) => (isPlayable(level, field) ? index + 1 : []));
  });
  return {
    level: memo(() => numbers()?.[controller.view.level] ?? controller.view.level + 1),
    count: () => given()?.length ?? controller.view.levelCount,
  };
}

function createField(host: ArkanoidHost, { level }: Numbering): HTMLElement {
  const { controller, labels } = host;
  const effects = createEffects(host);
  let recent: View[] = [];
  let animated = !prefersReducedMotion();

  const surface = createCanvas(
    (frame) => {
      const { view, running, fraction } = controller;
      const field = fieldOf(view);
      const past = recent.filter(
        ({ ticks }) => ticks < view.ticks && ticks >= view.ticks - TRAIL_TICKS,
      );
      const blends = running && past.at(-1)?.ticks === view.ticks - 1;
      animated = !prefersReducedMotion();
      paintView(frame, view, {
        past,
        fraction: blends ? fraction : 1,
        dip: effects.dip(),
        trails: animated,
      });
      const banner = bannerFor(host, level());
      if (banner) drawBanner(frame, banner, field);
      if (effects.draw(frame, field)) surface.invalidate();
    },
    { class: 'field-canvas', role: 'application', tabindex: 0, 'aria-label': () => labels().field },
  );

  host.onChange(({ cause, events }) => {
    if (cause === 'start' || cause === 'jump') recent = [];
    if (cause === 'tick' || cause === 'replay')
      recent = [...recent.slice(-TRAIL_TICKS), controller.view];
    if (animated) events.forEach(effects.show);
  });
  return surface.element;
}

function statusBar(host: ArkanoidHost, { level, count }: Numbering): HTMLElement {
  const { controller, labels } = host;
  const lives = h('span', {
    class: 'lives',
    part: 'stat lives',
    role: 'img',
    hidden: () => rulesOf(controller.view).lives === 1 && controller.view.lives <= 1,
    'aria-label': () => labels().livesLeft(controller.view.lives),
  });
  fill(
    lives,
    () => controller.view.lives,
    (left) =>
      left > MOST_DOTS ? [h('i'), h('b', {}, left)] : Array.from({ length: left }, () => h('i')),
  );
  const pause = button({
    part: 'pause',
    label: () => labels().pause,
    icon: icons.pause,
    look: 'icon',
    disabled: () => controller.phase !== 'playing',
    onClick: controller.pause,
  });

  const unseen = (text: () => string) => h('span', { class: 'visually-hidden' }, text);
  return h(
    'div',
    { class: 'status-bar', part: 'stats' },
    unseen(() => labels().level),
    h('b', { id: 'stat-level', part: 'stat level' }, () => `${level()}/${count()}`),
    h('span', { class: 'level-name', part: 'stat levelName' }, () => controller.view.levelName),
    h(
      'span',
      { class: 'badge', part: 'demo', hidden: () => !controller.bot || !!controller.replay },
      () => labels().demo,
    ),
    lives,
    unseen(() => labels().score),
    h('b', { id: 'stat-score', part: 'stat score' }, () =>
      host.formatNumber(controller.view.score),
    ),
    pause,
  );
}
