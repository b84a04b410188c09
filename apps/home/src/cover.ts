import '@recreo/ui/style.css';
import './page.css';
import { h, icon, icons, mountPage, pageLink, toggleOf, type Text } from '@recreo/ui';
import { moving, preview } from './previews';
import { GAMES, t } from './words';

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
      h('span', { class: 'card-go' }, icon(icons.forward)),
    ),
  );
  return h('li', {}, link);
}

const cards = GAMES.map((game) =>
  card(
    game,
    preview(game),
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
      toggleOf(() => t().animate, moving),
    ),
  ],
});
