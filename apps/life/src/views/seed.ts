// The second form: the cells that are alive at the start, and the name to keep them under.
import { randomSeed } from '@recreo/core';
import { CLASSICS, population } from '@recreo/life';
import {
  attempt,
  bindKeys,
  button,
  common,
  field,
  formatNumber,
  h,
  menu,
  openDialog,
  panel,
  pickFile,
  refresh,
  segmented,
  stats,
  watch,
} from '@recreo/ui/legacy';
import { createEasel, TOOLS, type Brush } from '../editor/easel';
import { DRAFT_LINK, type Classic } from '../games';
import { tidyName } from '../library/seed';
import type { Site } from '../site';
import { blankSketch, sketchOf, SOUP_DENSITY, soupOptions, universeOf } from '../universe';
import type { Viewport } from '../viewport/viewport';
import { formatCount, t } from '../words';
import { classicsGallery } from './classics';
import { nameInput, saveAndPlay } from './saving';

export function seedView(site: Site): HTMLElement {
  const { draft } = site;
  const brush: Brush = { tool: 'draw', stamp: 'glider', turns: 0 };
  const easel = createEasel(draft, brush);
  const isShown = () => site.view() === 'seed';
  const needsHint = () => brush.tool === 'draw' && population(draft.sketch().state) === 0n;
  easel.board.append(h('p', { class: 'hint', hidden: () => !needsHint() }, () => t().drawHint));

  const keys = { 'Ctrl+z': draft.undo, 'Ctrl+y': draft.redo, 'Ctrl+Shift+z': draft.redo };
  bindKeys({ ...keys, t: () => brush.turns++ }, { active: isShown });
  document.addEventListener('paste', ({ target, clipboardData }) => {
    const isForField = target instanceof Element && target.closest('input, textarea, dialog');
    const text = clipboardData?.getData('text');
    if (isShown() && text && !isForField) paste(site, text);
  });

  return h(
    'div',
    { class: 'game' },
    stage(site, easel, brush),
    h(
      'div',
      { class: 'side' },
      saveForm(site),
      classicsPanel(site, easel, brush),
      sourcesPanel(site),
    ),
  );
}

function stage({ draft }: Site, easel: Viewport, brush: Brush): HTMLElement {
  const universe = () => universeOf(draft.sketch());
  const tools = segmented({
    label: () => t().tool,
    choices: TOOLS,
    name: (tool) => t().tools[tool],
    value: () => brush.tool,
    onChange: (tool) => (brush.tool = tool),
  });
  const edits = h(
    'div',
    { class: 'row edits' },
    button({
      label: () => common().undo,
      icon: 'undo',
      look: 'icon',
      disabled: () => !draft.canUndo(),
      onClick: draft.undo,
    }),
    button({
      label: () => common().redo,
      icon: 'redo',
      look: 'icon',
      disabled: () => !draft.canRedo(),
      onClick: draft.redo,
    }),
    button({
      label: () => t().clear,
      icon: 'trash',
      look: 'icon',
      disabled: () => population(draft.sketch().state) === 0n,
      onClick: () => draft.change(blankSketch(universe())),
    }),
    button({
      label: () => t().turnStamp,
      icon: 'turn',
      look: 'icon',
      hidden: () => brush.tool !== 'stamp',
      onClick: () => brush.turns++,
    }),
  );
  return h(
    'div',
    { class: 'stage' },
    h(
      'div',
      { class: 'row spread' },
      stats({ marked: [() => t().live, () => formatCount(population(draft.sketch().state))] }),
      h('p', { class: 'note', id: 'universe' }, () => t().universe(universe())),
    ),
    easel.board,
    h('div', { class: 'row spread toolbar' }, tools, edits, easel.tools),
  );
}

function saveForm(site: Site): HTMLElement {
  const { draft } = site;
  const name = nameInput('');
  name.addEventListener('input', () => draft.label(name.value, draft.seedId()));
  watch(name, draft.name, (now) => {
    if (name.value === now) return;
    name.value = now;
    refresh(name);
  });

  async function save(): Promise<void> {
    const tidy = tidyName(name.value);
    const id = await saveAndPlay(site, tidy, draft.sketch(), draft.seedId());
    if (id !== undefined) draft.label(tidy, id);
  }
  const submit = (event: Event) => {
    event.preventDefault();
    void save();
  };
  return h(
    'form',
    { class: 'panel', on: { submit } },
    field(() => t().name, name),
    h(
      'div',
      { class: 'row actions' },
      button({ label: () => t().saveAndPlay, look: 'primary', submit: true }),
      button({ label: () => t().tryIt, onClick: () => site.go(DRAFT_LINK) }),
    ),
  );
}

function classicsPanel(site: Site, easel: Viewport, brush: Brush): HTMLElement {
  const isStamping = () => brush.tool === 'stamp';
  function pick(classic: Classic): void {
    brush.stamp = classic;
    if (isStamping()) return;
    site.importPattern(CLASSICS[classic]);

    easel.board.scrollIntoView({ block: 'nearest' });
  }
  return panel(
    () => (isStamping() ? t().chooseStamp : t().startFromClassic),
    classicsGallery(pick, (classic) => isStamping() && classic === brush.stamp),
  );
}

function sourcesPanel(site: Site): HTMLElement {
  const percent = () => `${formatNumber(density.valueAsNumber)} %`;
  const density: HTMLInputElement = h('input', {
    type: 'range',
    min: 5,
    max: 95,
    step: 5,
    value: Math.round(100 * SOUP_DENSITY),
    'aria-label': () => t().density,
    on: { input: () => refresh() },
  });
  function fill(): void {
    const universe = universeOf(site.draft.sketch());
    const soup = soupOptions(universe, randomSeed(), density.valueAsNumber / 100);
    site.draft.replace(sketchOf(soup, universe));
  }
  return panel(
    undefined,
    h(
      'div',
      { class: 'density' },
      menu({ label: () => t().fill, icon: 'star', onClick: fill }),
      density,
      h('span', { class: 'note' }, percent),
    ),
    menu(
      { label: () => t().paste, icon: 'edit', onClick: () => void askForPattern(site) },
      { label: () => common().openFile, icon: 'open', onClick: () => pickFile(site.openFile) },
    ),
  );
}

async function askForPattern(site: Site): Promise<void> {
  const text = h('textarea', { rows: 8, required: true, spellcheck: 'false' });
  const body = [field(() => t().patternText, text), h('p', { class: 'note' }, () => t().formats)];
  const isAccepted = await openDialog({ title: () => t().paste, body, accept: () => t().use });
  if (isAccepted) paste(site, text.value);
}

function paste(site: Site, text: string): void {
  attempt(
    () => site.importPattern(text),
    () => t().notPattern,
  );
  refresh();
}
