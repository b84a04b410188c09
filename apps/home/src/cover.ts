import '@recreo/ui/style.css';
import './page.css';
import {
  createLoop,
  createSurface,
  h,
  icon,
  mountPage,
  pageLink,
  prefersReducedMotion,
  toggle,
  type Text,
} from '@recreo/ui/legacy';
import { arkanoid } from './previews/arkanoid';
import { life } from './previews/life';
import { minesweeper } from './previews/minesweeper';
import { SCENE, TICKS_A_SECOND, type Preview } from './previews/preview';
import { samegame } from './previews/samegame';
import { tetris } from './previews/tetris';
import { GAMES, t, type Game } from './words';

const PREVIEWS: Record<Game, () => Preview> = { samegame, tetris, minesweeper, arkanoid, life };

/** Each preview starts this far in, so that a still one shows a game under way. */
const HEAD_START = 4 * TICKS_A_SECOND;

const shows = GAMES.map((game) => {
  const preview = PREVIEWS[game]();
  for (let tick = 0; tick < HEAD_START; tick++) preview.advance(tick);
  const surface = createSurface(
    ({ context, width }) => {
      context.scale(width / SCENE.width, width / SCENE.width);
      preview.paint(context);
    },
    { 'aria-hidden': true },
  );
  return { game, preview, surface };
});

let ticks = HEAD_START;
let moving = !prefersReducedMotion();

const loop = createLoop({
  ticksPerSecond: TICKS_A_SECOND,
  tick(count) {
    for (const end = ticks + count; ticks < end; ticks++) {
      for (const { preview, surface } of shows) if (preview.advance(ticks)) surface.invalidate();
    }
  },
});

function setMoving(on: boolean): void {
  moving = on;
  if (moving && !document.hidden) loop.start();
  else loop.stop();
}

function card(page: string, picture: HTMLElement, name: Text, blurb: Text): HTMLElement {
  const link = h(
    'a',
    { class: 'card', href: () => pageLink(page), 'data-page': page },
    h('div', { class: 'card-picture' }, picture),
    h(
      'div',
      { class: 'card-text' },
      h('h2', {}, name),
      h('p', {}, blurb),
      h('span', { class: 'card-go' }, icon('forward')),
    ),
  );
  return h('li', {}, link);
}

const cards = shows.map(({ game, surface }) =>
  card(
    game,
    surface.element,
    () => t().games[game].name,
    () => t().games[game].blurb,
  ),
);
const formula = h(
  'code',
  { 'aria-hidden': true },
  h('i', {}, 'step'),
  '(',
  h('i', {}, 'state'),
  ', ',
  h('i', {}, 'action'),
  ')',
);

mountPage({
  id: 'home',
  content: [
    h(
      'div',
      { class: 'hero' },
      h('h1', {}, () => t().headline),
      h('p', {}, () => t().lead),
    ),
    h(
      'ul',
      { class: 'cards' },
      ...cards,
      card(
        'about',
        formula,
        () => t().build,
        () => t().buildBlurb,
      ),
    ),
    h(
      'div',
      { class: 'row spread colophon' },
      h('a', { href: () => pageLink('about') }, () => t().about),
      toggle(() => t().animate, moving, setMoving),
    ),
  ],
});

setMoving(moving);
document.addEventListener('visibilitychange', () => setMoving(moving));
