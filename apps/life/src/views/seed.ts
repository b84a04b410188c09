// The second form: the cells that are alive at the start, and the name to keep them under.
import { randomSeed } from '@recreo/core';
import type { LifeElement, LifeTool } from '@recreo/elements/life-extended';
import { CLASSICS, population, toPattern } from '@recreo/life/extended';
import {
  bindPageKeys,
  button,
  common,
  connectGame,
  field,
  formatNumber,
  h,
  icons,
  menu,
  openFileItem,
  panel,
  segmented,
  showGame,
  signal,
  watch,
  type Icon,
  type Signal,
  type Text,
} from '@recreo/ui';
import type { Classic } from '../games';
import { askForPattern, openFile, paste } from '../importing';
import { tidyName } from '../library/seed';
import type { Site } from '../site';
import { moveCells, sketchOf, SOUP_DENSITY, soupOptions } from '../universe';
import { t } from '../words';
import { drawingList } from './drawing-list';
import { objectName } from './object-name';
import { checkName, nameInput, saveDraft } from './saving';
import { classicsGallery } from './thumbnails';

const TOOLS: readonly LifeTool[] = ['draw', 'stamp', 'move'];

/** No larger drawing is written out at each stroke to be named. */
const MOST_NAMED_CELLS = 1000;

export function seedView(site: Site): HTMLElement {
  const { draft } = site;
  const isShown = () => site.view() === 'seed';
  const tool = signal<LifeTool>('draw');
  const editor = createEditor(site, tool);

  const keys = { 'Ctrl+z': draft.undo, 'Ctrl+y': draft.redo, 'Ctrl+Shift+z': draft.redo };
  bindPageKeys(() => (isShown() ? keys : {}));
  document.addEventListener('paste', ({ target, clipboardData }) => {
    const isForField = target instanceof Element && target.closest('input, textarea, dialog');
    const text = clipboardData?.getData('text');
    if (isShown() && text && !isForField) paste(site, text);
  });

  const panels = [
    saveForm(site),
    drawingList(site),
    classicsPanel(site, editor, tool),
    sourcesPanel(site),
  ];
  const stage = h('div', { class: 'stage' }, outgrowsNote(site), editor);
  return h('div', { class: 'game' }, stage, h('div', { class: 'side' }, ...panels));
}

function createEditor(site: Site, tool: Signal<LifeTool>): LifeElement {
  const { draft } = site;
  const hasCells = () => draft.population() > 0n;
  const toName = () =>
    site.view() === 'seed' && hasCells() && draft.population() <= MOST_NAMED_CELLS
      ? { pattern: toPattern(draft.sketch().session.state) }
      : undefined;
  const needsHint = (): boolean => tool.value === 'draw' && population(editor.session.state) === 0n;

  const iconButton = (label: Text, icon: Icon, isEnabled: () => boolean, onClick: () => void) =>
    button({ label, icon, look: 'icon', disabled: () => !isEnabled(), onClick });
  const name = objectName(toName, () => 0);

  const editor = h('recreo-life');
  editor.append(
    h('p', { slot: 'caption', class: 'note', id: 'universe' }, () =>
      t().universe(draft.universe()),
    ),
    Object.assign(name, { slot: 'board' }),
    h('p', { slot: 'board', class: 'hint', hidden: () => !needsHint() }, () => t().drawHint),
    h(
      'div',
      { slot: 'tools', class: 'row edits' },
      segmented({
        label: () => t().tool,
        choices: TOOLS,
        name: (choice) => t().tools[choice],
        value: () => tool.value,
        onChange: (choice) => (tool.value = choice),
      }),
      iconButton(() => common().undo, icons.undo, draft.canUndo, draft.undo),
      iconButton(() => common().redo, icons.redo, draft.canRedo, draft.redo),
      iconButton(() => t().clear, icons.trash, hasCells, draft.clear),
    ),
  );

  connectGame(editor, { keepsLink: true });
  watch(t, ({ labels: { editBoard } }) => editor.set({ labels: { editBoard } }));
  watch(
    () => tool.value,
    (now) => editor.set({ controls: 'edit', tool: now }),
  );
  watch(draft.sketch, ({ session, width, height }) => {
    if (editor.session !== session) editor.session = session;
    editor.set({ plot: { width, height } });
  });
  editor.addEventListener('recreo-stroke', () =>
    draft.edit({ ...draft.sketch(), session: editor.session }),
  );
  return editor;
}

/** A gun on a small torus is destroyed by its own gliders, which is no fault of the gun's. */
function outgrowsNote({ draft }: Site): HTMLElement {
  function makeEndless(): void {
    const endless = { ...draft.universe(), edges: 'endless' } as const;
    draft.edit(moveCells(draft.sketch().session.state, endless)!);
  }
  return h(
    'div',
    { class: 'panel outgrows', role: 'status', hidden: () => !draft.sketch().outgrows },
    h('p', {}, () => t().outgrows),
    button({ label: () => t().makeEndless, onClick: makeEndless }),
  );
}

function saveForm(site: Site): HTMLElement {
  const { draft } = site;
  const name = nameInput('');
  name.addEventListener('input', () => draft.relabel({ name: name.value }));
  watch(
    () => [draft.label().name, t()] as const,
    ([now]) => {
      if (name.value !== now) name.value = now;
      checkName(name);
    },
  );

  const submit = (event: Event) => {
    event.preventDefault();
    void saveDraft(site, tidyName(name.value));
  };
  return h(
    'form',
    { class: 'panel', on: { submit } },
    field(() => t().name, name),
    h(
      'div',
      { class: 'row actions' },
      button({ label: () => t().saveAndPlay, look: 'primary', submit: true }),
      button({ label: () => t().tryIt, onClick: site.playDraft }),
    ),
  );
}

function classicsPanel(site: Site, editor: LifeElement, tool: Signal<LifeTool>): HTMLElement {
  const stamp = signal<Classic>('glider');
  const isStamping = () => tool.value === 'stamp';
  function pick(classic: Classic): void {
    editor.set({ stamp: CLASSICS[(stamp.value = classic)] });
    if (!isStamping()) paste(site, CLASSICS[classic], 'classic');
    editor.parentElement?.scrollIntoView({ block: 'nearest' });
  }
  return panel(
    () => (isStamping() ? t().chooseStamp : t().startFromClassic),
    classicsGallery(pick, (classic) => isStamping() && classic === stamp.value),
  );
}

function sourcesPanel(site: Site): HTMLElement {
  const share = signal(Math.round(100 * SOUP_DENSITY));
  const percent = () => `${formatNumber(share.value)} %`;
  const density: HTMLInputElement = h('input', {
    type: 'range',
    min: 5,
    max: 95,
    step: 5,
    value: share.value,
    'aria-label': () => t().density,
    on: { input: () => (share.value = density.valueAsNumber) },
  });
  function fill(): void {
    const universe = site.draft.universe();
    const soup = soupOptions(universe, randomSeed(), share.value / 100);
    const label = { ...site.draft.label(), base: undefined, isUnsaved: false };
    site.draft.replace(sketchOf(soup, universe), label);
    showGame();
  }
  return panel(
    undefined,
    h(
      'div',
      { class: 'density' },
      menu({ label: () => t().fill, icon: icons.star, onClick: fill }),
      density,
      h('span', { class: 'note' }, percent),
    ),
    menu(
      { label: () => t().paste, icon: icons.edit, onClick: () => void askForPattern(site) },
      openFileItem((bytes, name) => void openFile(site, bytes, name)),
    ),
  );
}
