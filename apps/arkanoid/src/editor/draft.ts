// The editor's levels. Storage is their only copy, so every tab edits the same ones. What is stored
// is a level file, which needs no format of its own.
import {
  builtInLevels,
  FIELD,
  formatLevels,
  parseLevels,
  type GridSize,
  type Level,
  type LevelSet,
} from '@recreo/arkanoid';
import { batch, createStore, memo, signal } from '@recreo/ui';
import * as v from 'valibot';
import { tab, updateTab } from './tab';

export type Levels = Omit<LevelSet, 'warnings'>;

/** A change that can be undone, while the stored file is still the one that it left. */
interface Edit {
  readonly before: string;
  readonly after: string;
  readonly index: number;
}

const MAX_UNDOS = 100;
const BLANK: Level = { name: '', bricks: [] };
const UNTOUCHED = formatLevels(builtInLevels('classic').slice(0, 1));

const store = createStore({
  key: 'arkanoid:draft',
  version: 1,
  schema: v.pipe(
    v.string(),
    v.check((file) => parseLevels(file).levels.length > 0),
  ),
  fallback: UNTOUCHED,
});
const edits = signal<readonly Edit[]>([]);

export const file = memo(store.get);
export const levelSet = memo(() => parseLevels(file()));
export const index = memo(() => Math.min(tab().level, levelSet().levels.length - 1));
export const level = (): Level => levelSet().levels[index()]!;

export const gridOf = ({ variant }: Levels): GridSize => ({
  columns: variant?.columns ?? FIELD.columns,
  rows: variant?.rows ?? FIELD.rows,
});

/** Whether there is anything of the player's to lose. */
export const isPainted = (): boolean =>
  file() !== UNTOUCHED &&
  levelSet().levels.some(({ bricks, bonuses }) => bricks.length > 0 || bonuses);

export const canUndo = (): boolean => edits.value.at(-1)?.after === file();

export function undo(): void {
  if (!canUndo()) return;
  const last = edits.value.at(-1)!;
  batch(() => {
    edits.value = edits.value.slice(0, -1);
    store.set(last.before);
    choose(last.index);
  });
}

export function choose(next: number): void {
  updateTab({ level: next });
}

/** Throws, and changes nothing, if the levels are more than a file can hold. */
export function replace({ levels, variant }: Levels, next = 0): void {
  const edit = { before: file(), after: formatLevels(levels, variant), index: index() };
  batch(() => {
    if (edit.after !== edit.before) edits.value = [...edits.value, edit].slice(-MAX_UNDOS);
    store.set(edit.after);
    choose(next);
  });
}

/** Puts levels after the others, on a grid that holds them all. */
export function append(added: Levels = { ...levelSet(), levels: [BLANK] }): void {
  const { levels, variant } = levelSet();
  const ours = gridOf(levelSet());
  const theirs = gridOf(added);
  const grid = {
    columns: Math.max(ours.columns, theirs.columns),
    rows: Math.max(ours.rows, theirs.rows),
  };
  const powerUps = { ...added.variant?.powerUps, ...variant?.powerUps };
  const joined = (variant ?? added.variant) && {
    variant: {
      ...(variant ?? added.variant),
      ...grid,
      ...(added.variant?.powerUps && { powerUps }),
    },
  };
  replace({ levels: [...levels, ...added.levels], ...joined }, levels.length);
}

export function update(changes: Partial<Level>): void {
  const changed = { ...level(), ...changes };
  // A file with no bonuses is of an earlier version, which more programs read.
  if (changed.bonuses?.length === 0) delete changed.bonuses;
  const levels = levelSet().levels.map((each, i) => (i === index() ? changed : each));
  replace({ ...levelSet(), levels }, index());
}

export function remove(): void {
  const others = levelSet().levels.filter((_, i) => i !== index());
  replace(
    { ...levelSet(), levels: others.length > 0 ? others : [BLANK] },
    Math.max(0, index() - 1),
  );
}
