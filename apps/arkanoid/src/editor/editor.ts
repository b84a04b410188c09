import {
  builtInLevels,
  isPlayable,
  parseLevels,
  type LevelSet,
  type Warning,
} from '@recreo/arkanoid';
import { mountEditor } from '@recreo/elements/arkanoid';
import {
  attempt,
  bindPageKeys,
  button,
  common,
  field,
  h,
  icons,
  menu,
  openDialog,
  openFileItem,
  panel,
  saveFile,
  showGame,
  signal,
  startGame,
  toggleOf,
  watch,
  type FileReceiver,
} from '@recreo/ui';
import { game, newSession, rules, sessionOf, shownOptions, source } from '../game';
import { warningList } from '../legend';
import { levelList } from '../level-list';
import { t } from '../words';
import { brushPanel, describeBrick, lookOf, mirror, palette } from './brushes';
import * as draft from './draft';

const MAX_NAME_LENGTH = 60;

/** Whether the editor has taken the place of the game. */
export const editing = signal(false);

/** What the last file that was opened here could not keep. */
const fileWarnings = signal<readonly Warning[]>([]);

export function openEditor(): void {
  game.closeReplay();
  game.pause();
  editing.value = true;
}

export function openInEditor(bytes: Uint8Array): void {
  void importLevels(parseLevels(bytes));
}

export function editor(openFile: FileReceiver): HTMLElement {
  const frame = h('div', { class: 'editor-frame' });
  const canvas = mountEditor(frame, { onChange: (bricks) => draft.update({ bricks }) });
  const grid = () => draft.gridOf(draft.levelSet());
  const labels = () => ({ canvas: t().editorCanvas, cell: common().cell, brick: describeBrick });
  watch(() => ({ bricks: draft.level().bricks, grid: grid() }), canvas.set);
  watch(() => ({ brush: lookOf(), mirror: mirror.value, labels: labels() }), canvas.set);

  const levelWarnings = () =>
    draft.levelSet().warnings.filter(({ levels }) => levels.includes(draft.index()));
  const stage = h(
    'div',
    { class: 'stage editor', style: { '--ratio': () => (2 * grid().columns) / grid().rows } },
    toolbar(),
    frame,
    palette(),
    warningList(levelWarnings, false),
  );
  const side = h('div', { class: 'side' }, brushPanel(), levelPanel(), filePanel(openFile));
  watch(
    () => editing.value,
    (isOpen) => {
      if (!isOpen) return;
      scrollTo(0, 0);
      queueMicrotask(canvas.focus);
    },
  );
  bindPageKeys(() => (editing.value ? { 'Ctrl+z': draft.undo } : {}));
  return h('div', { class: 'game', hidden: () => !editing.value }, stage, side);
}

function trial() {
  const level = draft.level();
  return sessionOf(
    { ...draft.levelSet(), levels: [level] },
    { name: level.name, warnings: [], isTrial: true },
  );
}

async function tryLevel(): Promise<void> {
  const session = attempt(trial, () => t().unplayable);
  if (!session) return;
  // One trial follows another without a question.
  if (source()?.isTrial) game.load(session);
  else if (!(await startGame(game, () => session))) return;
  leave();
}

/** A trial that is waiting follows what has been painted since. */
function backToGame(): void {
  const level = draft.level();
  if (source()?.isTrial && JSON.stringify(shownOptions().levels) !== JSON.stringify([level])) {
    game.load(isPlayable(level, draft.gridOf(draft.levelSet())) ? trial() : newSession());
  }
  leave();
}

function leave(): void {
  editing.value = false;
  showGame();
}

/** Takes other levels into the editor. If it holds the player's own, it asks what becomes of them. */
async function importLevels(set: LevelSet): Promise<void> {
  const keeps = signal(draft.isPainted());
  const body = () => [
    h('p', {}, () => (keeps.value ? t().willAdd : t().willReplace)),
    toggleOf(() => t().keepLevels, keeps),
  ];
  const question = {
    title: t().bringIn(t().levelCount(set.levels.length)),
    body,
    accept: t().edit,
  };
  if (keeps.value && !(await openDialog(question))) return;
  attempt(() => {
    if (keeps.value) draft.append(set);
    else draft.replace(set);
    const first = draft.index();
    fileWarnings.value = set.warnings.map((warning) => ({
      ...warning,
      levels: warning.levels.map((index) => first + index),
    }));
  });
}

function toolbar(): HTMLElement {
  return h(
    'div',
    { class: 'row toolbar' },
    button({ label: () => t().backToGame, icon: icons.back, look: 'icon', onClick: backToGame }),
    h('h2', {}, () => t().editor),
    button({
      label: () => common().undo,
      icon: icons.undo,
      look: 'icon',
      disabled: () => !draft.canUndo(),
      onClick: draft.undo,
    }),
    button({
      label: () => t().tryLevel,
      icon: icons.play,
      look: 'primary',
      onClick: () => void tryLevel(),
    }),
  );
}

function levelPanel(): HTMLElement {
  const rename = () => draft.update({ name: name.value });
  const name: HTMLInputElement = h('input', { maxlength: MAX_NAME_LENGTH, on: { change: rename } });
  watch(
    () => draft.level().name,
    (text) => (name.value = text),
  );
  return panel(
    () => t().levels,
    h(
      'div',
      { class: 'level-picker' },
      field(
        () => common().level,
        levelList(() => draft.levelSet().levels, draft.index, draft.choose),
      ),
      button({
        label: () => t().addLevel,
        icon: icons.plus,
        look: 'icon',
        onClick: () => attempt(draft.append),
      }),
      button({
        label: () => t().removeLevel,
        icon: icons.trash,
        look: 'icon',
        onClick: draft.remove,
      }),
    ),
    field(() => t().name, name),
    menu({
      label: () => t().clear,
      icon: icons.restart,
      onClick: () => draft.update({ bricks: [] }),
    }),
  );
}

function filePanel(openFile: FileReceiver): HTMLElement {
  const inPlay = () => ({
    levels: builtInLevels(rules()),
    warnings: source()?.warnings ?? [],
    ...shownOptions(),
  });
  return panel(
    () => common().files,
    menu(
      {
        label: () => t().saveLevels,
        icon: icons.save,
        onClick: () => saveFile('arkanoid-levels.json', draft.file()),
      },
      openFileItem(openFile),
      {
        label: () => t().copyLevels,
        icon: icons.swap,
        hidden: () => source()?.isTrial === true,
        onClick: () => void importLevels(inPlay()),
      },
    ),
    warningList(() => fileWarnings.value, true),
  );
}
