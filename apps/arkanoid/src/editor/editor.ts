import {
  builtInLevels,
  formatLBreakout,
  isPlayable,
  parseLevels,
  type LevelSet,
  type Variant,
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
  memo,
  menu,
  openDialog,
  openFileItem,
  panel,
  saveFile,
  showGame,
  signal,
  toggleOf,
  watch,
  type FileReceiver,
} from '@recreo/ui';
import {
  begin,
  game,
  load,
  newSession,
  playsBonuses,
  rules,
  sessionOf,
  shownOptions,
  source,
} from '../game';
import { warningList } from '../legend';
import { levelList } from '../level-list';
import { withBonuses } from '../variants';
import { t } from '../words';
import { bonusPanel, brush, brushPanel, mirror, palette } from './brushes';
import * as draft from './draft';
import { editing, tab, updateTab } from './tab';

const MAX_NAME_LENGTH = 60;

export function openEditor(): void {
  game.closeReplay();
  game.pause();
  updateTab({ isOpen: true });
}

export function openInEditor(bytes: Uint8Array): void {
  void importLevels(parseLevels(bytes));
}

export function editor(openFile: FileReceiver): HTMLElement {
  const frame = h('div', { class: 'editor-frame' });
  const canvas = mountEditor(frame, {
    onChange: (bricks, bonuses) => draft.update({ bricks, bonuses }),
  });
  const grid = () => draft.gridOf(draft.levelSet());
  // Each stroke gives the draft a new variant, but seldom another text.
  const variantText = memo(() => JSON.stringify(draft.levelSet().variant ?? {}));
  const variant = memo(() => withBonuses(JSON.parse(variantText()) as Variant));
  const layers = () => ({ bricks: draft.level().bricks, bonuses: draft.level().bonuses ?? [] });
  watch(() => ({ ...layers(), grid: grid(), variant: variant() }), canvas.set);
  watch(
    () => ({ brush: brush(), mirror: mirror.value, labels: { names: t().brushes } }),
    canvas.set,
  );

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
  const side = h(
    'div',
    { class: 'side' },
    brushPanel(),
    bonusPanel(variant),
    levelPanel(),
    filePanel(openFile),
  );
  watch(editing, (isOpen) => {
    if (!isOpen) return;
    scrollTo(0, 0);
    queueMicrotask(canvas.focus);
  });
  bindPageKeys(() => (editing() ? { 'Ctrl+z': draft.undo } : {}));
  return h('div', { class: 'game', hidden: () => !editing() }, stage, side);
}

const trial = () => sessionOf({ ...draft.levelSet(), levels: [draft.level()] });
const trialSource = () => ({ name: draft.level().name, warnings: [], isTrial: true });

async function tryLevel(): Promise<void> {
  const session = attempt(trial, () => t().unplayable);
  if (!session) return;
  // One trial follows another without a question.
  if (source()?.isTrial) load(session, trialSource());
  else if (!(await begin(() => session, trialSource()))) return;
  leave();
}

/** A trial that is waiting follows what has been painted since. */
function backToGame(): void {
  const level = draft.level();
  if (source()?.isTrial && JSON.stringify(shownOptions().levels) !== JSON.stringify([level])) {
    const session = isPlayable(level, draft.gridOf(draft.levelSet())) && attempt(trial);
    if (session) load(session, trialSource());
    else load(newSession());
  }
  leave();
}

function leave(): void {
  updateTab({ isOpen: false });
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
    const warnings = set.warnings.map((warning) => ({
      ...warning,
      levels: warning.levels.map((index) => first + index),
    }));
    updateTab({ warnings });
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
  // A reload ends the typing with no event of its own.
  addEventListener(
    'pagehide',
    () => name.value !== draft.level().name && name.matches(':focus') && rename(),
  );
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
      onClick: () => draft.update({ bricks: [], bonuses: [] }),
    }),
  );
}

function filePanel(openFile: FileReceiver): HTMLElement {
  const inPlay = (): LevelSet => {
    const { levels = builtInLevels(rules()), variant } = shownOptions();
    // The page adds LBreakout's rules to any levels that have its bonuses.
    return {
      levels,
      warnings: source()?.warnings ?? [],
      ...(variant && !playsBonuses() && { variant }),
    };
  };
  const saveForLBreakout = () => {
    const { levels, variant } = draft.levelSet();
    attempt(
      () => saveFile('Recreo', formatLBreakout(levels, variant)),
      () => t().notLBreakout,
    );
  };
  return panel(
    () => common().files,
    menu(
      {
        label: () => t().saveLevels,
        icon: icons.save,
        onClick: () => saveFile('arkanoid-levels.json', draft.file()),
      },
      { label: () => t().saveLBreakout, icon: icons.save, onClick: saveForLBreakout },
      openFileItem(openFile),
      {
        label: () => t().copyLevels,
        icon: icons.swap,
        hidden: () => source()?.isTrial === true,
        onClick: () => void importLevels(inPlay()),
      },
    ),
    warningList(
      memo(() => tab().warnings),
      true,
    ),
  );
}
