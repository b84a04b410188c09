import '@recreo/ui/style.css';
import './page.css';
import { h, mountPage, pageLink, type Child, type Text } from '@recreo/ui';
// A real module, so that the type checker keeps the example true.
import example from './example?raw';
import { GAMES, t } from './words';

const section = (title: Text, ...children: Child[]) =>
  h('section', {}, h('h2', {}, title), ...children);
const paragraph = (text: Text) => h('p', {}, text);

const credits = GAMES.map((game) =>
  h(
    'div',
    { 'data-page': game },
    h(
      'dt',
      {},
      h('a', { href: () => pageLink(game) }, () => t().games[game].name),
    ),
    h('dd', {}, () => t().games[game].credit),
  ),
);

const INSTALL = `npm run tarballs
npm install --prefix ../my-game ./dist/tarballs/*.tgz`;

const TAG = `<script src="node_modules/@recreo/elements/dist/recreo-tetris.js"></script>
<recreo-tetris></recreo-tetris>`;

const code = (label: Text, text: string) =>
  h('pre', { class: 'well', tabindex: 0, role: 'group', 'aria-label': label }, h('code', {}, text));

mountPage({
  id: 'about',
  title: () => t().about,
  content: [
    h(
      'article',
      { class: 'prose' },
      section(() => t().whatTitle, ...t().what.map((_, i) => paragraph(() => t().what[i]!))),
      section(
        () => t().useTitle,
        paragraph(() => t().install),
        code(() => t().commands, INSTALL),
        paragraph(() => t().oneTag),
        code(() => t().examplePage, TAG),
        paragraph(() => t().use),
        code(() => t().example, example),
        paragraph(() => t().more),
      ),
      section(
        () => t().creditsTitle,
        h('dl', { class: 'credits' }, ...credits),
        paragraph(() => t().owners),
      ),
      section(
        () => t().authorsTitle,
        paragraph(() => t().authors),
      ),
    ),
  ],
});
