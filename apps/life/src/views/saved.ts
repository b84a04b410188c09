// The list of saved games.
import {
  button,
  common,
  formatDate,
  h,
  openDialog,
  refresh,
  watch,
  type IconName,
  type Text,
} from '@recreo/ui/legacy';
import type { ListedSeed } from '../library/library';
import type { Site } from '../site';
import { blankSketch, edgesOf, fromDesign, universeOf, type Universe } from '../universe';
import { t } from '../words';
import { askForName, exportDesign, mayUseName } from './saving';
import { thumbnail } from './thumbnail';

/** A shorter list needs no searching. */
const SEARCH_FROM = 7;

export function savedView(site: Site): HTMLElement {
  const { library, draft } = site;
  let query = '';
  const filter = () => {
    query = search.value;
    refresh();
  };
  const search: HTMLInputElement = h('input', {
    type: 'search',
    'aria-label': () => t().search,
    placeholder: () => t().search,
    hidden: () => library.seeds.length < SEARCH_FROM && query === '',
    on: { input: filter },
  });
  const list = h('ul', { class: 'seeds', tabindex: -1 });
  let cards = new Map<string, Card>();

  /** Cards are kept while their cells are the same, and so is the focus that one of them has. */
  function showSeeds(seeds: readonly ListedSeed[]): void {
    const cardOf = (seed: ListedSeed) => {
      const card = cards.get(seed.id);
      if (card?.seed.pattern !== seed.pattern) return createCard(site, seed, () => query);
      return Object.assign(card, { seed });
    };
    cards = new Map(seeds.map((seed) => [seed.id, cardOf(seed)]));
    const elements = [...cards.values()].map(({ element }) => element);
    const isSame = elements.every((element, i) => element === list.children[i]);
    if (isSame && elements.length === list.children.length) return;
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...elements);
    if (hadFocus) list.focus({ preventScroll: true });
  }
  watch(list, () => (site.view() === 'saved' ? library.seeds : []), showSeeds);

  function startNew(): void {
    draft.change(blankSketch(universeOf(draft.sketch())));
    draft.label('', undefined);
    site.show('universe');
  }
  const noneMatches = () => !library.seeds.some((seed) => matches(seed, query));
  return h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'row list-tools' },
      h('h2', { class: 'headline' }, () => t().savedCount(library.seeds.length)),
      search,
      button({ label: () => common().newGame, icon: 'plus', look: 'primary', onClick: startNew }),
    ),
    list,
    h('p', { class: 'vacancy', hidden: () => !noneMatches() }, () =>
      library.seeds.length === 0 ? t().noneSaved : t().noneFound,
    ),
  );
}

const fold = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();

const matches = ({ name }: ListedSeed, query: string) => fold(name).includes(fold(query.trim()));

interface Card {
  seed: ListedSeed;
  readonly element: HTMLElement;
}

function createCard(site: Site, first: ListedSeed, query: () => string): Card {
  const card = { seed: first };
  const { id } = first;
  let universe: Universe | undefined;
  const play = () => site.go({ game: id });
  const picture = thumbnail(first.pattern, ({ view }) => {
    universe = { ...first, edges: edgesOf(view), rule: view.rule };
  });
  picture.addEventListener('click', play);

  const action = (label: Text, icon: IconName, onClick: (seed: ListedSeed) => unknown) =>
    button({ label, icon, look: 'icon', onClick: () => void onClick(card.seed) });
  const actions = h(
    'div',
    { class: 'row card-actions', role: 'group', 'aria-labelledby': `seed-${id}` },
    button({ label: () => common().play, icon: 'play', onClick: play }),
    action(
      () => t().edit,
      'edit',
      (seed) => site.edit(() => fromDesign(seed), seed.name, id),
    ),
    action(
      () => t().rename,
      'tag',
      (seed) => rename(site, seed),
    ),
    action(
      () => t().export,
      'save',
      (seed) => exportDesign(seed.name, seed),
    ),
    action(
      () => t().delete,
      'trash',
      (seed) => remove(site, seed),
    ),
  );
  const element = h(
    'li',
    { class: 'panel', hidden: () => !matches(card.seed, query()) },
    picture,
    h(
      'div',
      { class: 'details' },
      h('h3', { id: `seed-${id}` }, () => card.seed.name),
      h('p', { class: 'note' }, () => (universe ? t().universe(universe) : '…')),
      h(
        'p',
        { class: 'note' },
        () => `${formatDate(card.seed.created)} · ${t().runs(card.seed.runs)}`,
      ),
      h(
        'p',
        {
          class: 'note keeping',
          'data-keeping': () => card.seed.keeping,
          title: () => t().keeping[card.seed.keeping],
        },
        () => t().keptIn[card.seed.keeping],
      ),
    ),
    actions,
  );
  return Object.assign(card, { element });
}

async function rename({ library }: Site, seed: ListedSeed): Promise<void> {
  const name = await askForName(() => t().rename, seed.name);
  if (name === undefined || name === seed.name || !(await mayUseName(library, name))) return;
  library.rename(seed.id, name);
  refresh();
}

async function remove({ library }: Site, { id, name }: ListedSeed): Promise<void> {
  const body = [h('p', {}, () => t().deleteWarning)];
  const title = () => t().deleteTitle(name);
  if (!(await openDialog({ title, body, accept: () => t().delete }))) return;
  library.remove(id);
  refresh();
}
