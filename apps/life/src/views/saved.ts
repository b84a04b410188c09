// The list of saved games.
import {
  button,
  common,
  confirmStep,
  formatDate,
  h,
  icons,
  memo,
  scope,
  signal,
  watch,
  type Icon,
} from '@recreo/ui';
import { labelOf, newLabel } from '../draft';
import { outlineOf } from '../edges';
import type { ListedSeed } from '../library/library';
import type { Site } from '../site';
import { blankSketch, fromDesign, type Universe } from '../universe';
import { t } from '../words';
import { drawingList } from './drawing-list';
import { askForName, exportDesign, mayUseName } from './saving';
import { thumbnail } from './thumbnails';

/** A shorter list needs no searching. */
const SEARCH_FROM = 7;

export function savedView(site: Site): HTMLElement {
  const { library, draft } = site;
  const query = signal('');
  const search: HTMLInputElement = h('input', {
    type: 'search',
    'aria-label': () => t().search,
    placeholder: () => t().search,
    hidden: () => library.seeds.length < SEARCH_FROM && query.value === '',
    on: { input: () => (query.value = search.value) },
  });
  const list = h('ul', { class: 'seeds', tabindex: -1 });
  let cards = new Map<string, ReturnType<typeof createCard>>();

  /** Cards are kept while their cells are the same, and so is the focus that one of them has. */
  function showSeeds(seeds: readonly ListedSeed[]): void {
    const cardOf = (seed: ListedSeed) => {
      const card = cards.get(seed.id);
      return card?.pattern === seed.pattern ? card : createCard(site, seed, () => query.value);
    };
    const before = [...cards.values()];
    cards = new Map(seeds.map((seed) => [seed.id, cardOf(seed)]));
    const kept = new Set(cards.values());
    for (const card of before) if (!kept.has(card)) card.end();
    const elements = [...cards.values()].map(({ element }) => element);
    const isSame = elements.every((element, i) => element === list.children[i]);
    if (isSame && elements.length === list.children.length) return;
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...elements);
    if (hadFocus) list.focus({ preventScroll: true });
  }
  watch(
    () => (site.view() === 'saved' ? library.seeds : undefined),
    (seeds) => seeds && showSeeds(seeds),
  );

  function startNew(): void {
    draft.replace(blankSketch(draft.universe()), newLabel());
    site.show('universe');
  }
  const noneMatches = () => !library.seeds.some((seed) => matches(seed, query.value));
  return h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'row list-tools' },
      h('h2', { class: 'headline' }, () => t().savedCount(library.seeds.length)),
      search,
      button({
        label: () => common().newGame,
        icon: icons.plus,
        look: 'primary',
        onClick: startNew,
      }),
    ),
    list,
    h('p', { class: 'vacancy', hidden: () => !noneMatches() }, () =>
      library.seeds.length === 0 ? t().noneSaved : t().noneFound,
    ),
    drawingList(site),
  );
}

const simplify = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();

const matches = ({ name }: ListedSeed, query: string) =>
  simplify(name).includes(simplify(query.trim()));

type SeedAction = (seed: ListedSeed) => unknown;

/** Its `end` stops it following the library. */
function createCard(site: Site, seed: ListedSeed, query: () => string) {
  let element!: HTMLElement;
  const end = scope(() => (element = renderCard(site, seed, query)));
  return { pattern: seed.pattern, element, end };
}

function renderCard(site: Site, first: ListedSeed, query: () => string): HTMLElement {
  const { id } = first;
  const current = memo(() => site.library.find(id) ?? first);
  const universe = signal<Universe>();
  const play = () => site.go({ game: id });
  const picture = thumbnail(first.pattern, (view) => {
    universe.value = { ...first, ...outlineOf(view), rule: view.rule };
  });
  picture.addEventListener('click', play);

  const action = (name: 'edit' | 'rename' | 'export' | 'delete', icon: Icon, run: SeedAction) =>
    button({ label: () => t()[name], icon, look: 'icon', onClick: () => void run(current()) });
  const actions = h(
    'div',
    { class: 'row card-actions', role: 'group', 'aria-labelledby': `seed-${id}` },
    button({ label: () => common().play, icon: icons.play, onClick: play }),
    action('edit', icons.edit, (seed) => site.edit(() => fromDesign(seed), labelOf(seed))),
    action('rename', icons.tag, (seed) => rename(site, seed)),
    action('export', icons.save, (seed) => exportDesign(seed.name, seed)),
    action('delete', icons.trash, (seed) => remove(site, seed)),
  );
  const history = () => `${formatDate(current().created)} · ${t().runs(current().runs)}`;
  return h(
    'li',
    { class: 'panel', hidden: () => !matches(current(), query()) },
    picture,
    h(
      'div',
      { class: 'details' },
      h('h3', { id: `seed-${id}` }, () => current().name),
      h('p', { class: 'note' }, () => (universe.value ? t().universe(universe.value) : '…')),
      h('p', { class: 'note' }, history),
      h(
        'p',
        {
          class: 'note keeping',
          'data-keeping': () => current().keeping,
          title: () => t().keeping[current().keeping],
        },
        () => t().keptIn[current().keeping],
      ),
    ),
    actions,
  );
}

async function rename({ library }: Site, seed: ListedSeed): Promise<void> {
  const name = await askForName(() => t().rename, seed.name);
  if (name === undefined || name === seed.name || !(await mayUseName(library, name))) return;
  library.rename(seed.id, name);
}

async function remove({ library }: Site, { id, name }: ListedSeed): Promise<void> {
  if (await confirmStep(t().deleteTitle(name), t().deleteWarning, t().delete)) library.remove(id);
}
