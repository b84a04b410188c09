import { CAPSULES, COLORS, FIELD, formatLevels, type CapsuleKind } from '@recreo/arkanoid';
import {
  attempt,
  bindKeys,
  button,
  common,
  createSurface,
  field,
  h,
  icon,
  menu,
  panel,
  pickFile,
  refresh,
  saveFile,
  select,
  toggle,
  watch,
  type FileReceiver,
} from '@recreo/ui/legacy';
import { drawBrick } from '../draw/bricks';
import { warningList } from '../legend';
import { levelList } from '../level-list';
import type { Table } from '../table';
import { t } from '../words';
import type { Brush, Draft } from './draft';
import { easel } from './easel';

const MAX_NAME_LENGTH = 60;

/** The level editor, which takes the place of the game while the table is `editing`. */
export function editor(draft: Draft, table: Table, openFile: FileReceiver): HTMLElement {
  const grid = easel(draft);
  const stage = h(
    'div',
    { class: 'stage workbench' },
    toolbar(draft, table),
    h('div', { class: 'screen' }, grid),
    palette(draft),
    warningList(() => draft.warnings, false),
  );
  const side = h(
    'div',
    { class: 'side' },
    brushPanel(draft),
    levelPanel(draft),
    filePanel(draft, table, openFile),
  );
  const element = h('div', { class: 'game', hidden: () => !table.editing }, stage, side);

  watch(
    element,
    () => table.editing,
    (editing) => {
      if (!editing) return;
      grid.focus({ preventScroll: true });
      scrollTo(0, 0);
    },
  );
  bindKeys({ 'Ctrl+z': () => draft.undo() }, { active: () => table.editing });
  return element;
}

function toolbar(draft: Draft, table: Table): HTMLElement {
  function tryLevel(): void {
    const { level } = draft;
    const rules = level.bricks.some(({ capsule }) => capsule) ? 'arcade' : table.rules;
    table.prepare(rules, {
      name: level.name,
      levels: [level],
      warnings: [],
      first: 0,
      fromEditor: true,
    });
  }
  return h(
    'div',
    { class: 'row toolbar' },
    button({
      label: () => t().backToGame,
      icon: 'back',
      look: 'icon',
      onClick: () => (table.editing = false),
    }),
    h('h2', {}, () => t().editor),
    button({
      label: () => common().undo,
      icon: 'undo',
      look: 'icon',
      disabled: () => !draft.canUndo,
      onClick: () => draft.undo(),
    }),
    button({
      label: () => t().tryLevel,
      icon: 'play',
      look: 'primary',
      onClick: () => attempt(tryLevel, () => t().unplayable),
    }),
  );
}

function palette(draft: Draft): HTMLElement {
  const brushes: Brush[] = [...COLORS, 'eraser'];
  const swatches = brushes.map((brush) => {
    const name = () => t().brushes[brush];
    const click = () => {
      draft.brush = brush;
      refresh();
    };
    const props = { class: 'swatch', 'aria-label': name, title: name, on: { click } };
    const picture = brush === 'eraser' ? icon('close') : brickPicture(draft, brush);
    return h('button', { ...props, 'aria-pressed': () => draft.brush === brush }, picture);
  });
  return h('div', { class: 'palette', role: 'group', 'aria-label': () => t().brush }, ...swatches);
}

function brickPicture(draft: Draft, brush: Brush): HTMLElement {
  const surface = createSurface(({ context, width }) => {
    context.scale(width / FIELD.brickWidth, width / FIELD.brickWidth);
    drawBrick(context, draft.stamp({ row: 0, column: 0 }, brush)!);
  });
  watch(
    surface.element,
    () => draft.silverHits,
    () => surface.invalidate(),
  );
  return surface.element;
}

function brushPanel(draft: Draft): HTMLElement {
  const hits = select({
    label: () => t().silverHits,
    choices: Array.from('123456789'),
    name: String,
    value: () => String(draft.silverHits),
    onChange(choice) {
      draft.silverHits = Number(choice);
      draft.brush = 'silver';
    },
  });
  const capsule = select<CapsuleKind | 'chance'>({
    label: () => t().capsule,
    choices: ['chance', ...CAPSULES],
    name: (choice) => (choice === 'chance' ? t().byChance : t().capsules[choice]),
    value: () => draft.capsule ?? 'chance',
    onChange: (choice) => (draft.capsule = choice === 'chance' ? undefined : choice),
  });
  return panel(
    () => t().brush,
    h(
      'div',
      { class: 'pairs' },
      field(() => t().silverHits, hits),
      field(() => t().capsule, capsule),
    ),
    toggle(
      () => t().mirror,
      () => draft.mirror,
      (on) => (draft.mirror = on),
    ),
  );
}

function levelPanel(draft: Draft): HTMLElement {
  const rename = () => {
    draft.update({ name: name.value });
    refresh();
  };
  const name: HTMLInputElement = h('input', { maxlength: MAX_NAME_LENGTH, on: { change: rename } });
  watch(
    name,
    () => draft.level.name,
    (text) => (name.value = text),
  );
  return panel(
    () => t().levels,
    h(
      'div',
      { class: 'level-picker' },
      field(
        () => common().level,
        levelList(
          () => draft.levels,
          () => draft.index,
          (index) => draft.choose(index),
        ),
      ),
      button({
        label: () => t().addLevel,
        icon: 'plus',
        look: 'icon',
        onClick: () => attempt(() => draft.add()),
      }),
      button({
        label: () => t().removeLevel,
        icon: 'trash',
        look: 'icon',
        onClick: () => draft.remove(),
      }),
    ),
    field(() => t().name, name),
    menu({ label: () => t().clear, icon: 'restart', onClick: () => draft.update({ bricks: [] }) }),
  );
}

function filePanel(draft: Draft, table: Table, openFile: FileReceiver): HTMLElement {
  return panel(
    () => common().files,
    menu(
      {
        label: () => t().saveLevels,
        icon: 'save',
        onClick: () => saveFile('arkanoid-levels.json', formatLevels(draft.levels)),
      },
      { label: () => common().openFile, icon: 'open', onClick: () => pickFile(openFile) },
      {
        label: () => t().copyLevels,
        icon: 'swap',
        hidden: () => table.loaded?.fromEditor === true,
        onClick: () => draft.replace(table.levels),
      },
    ),
  );
}
