// The seed being made. It has undo and redo, and lasts as long as its tab, through reloads.
import { attempt, createStore, memo, signal, watch } from '@recreo/ui';
import * as v from 'valibot';
import type { Library } from './library/library';
import { designSchema, tidyName, type SavedSeed } from './library/seed';
import { blankSketch, CONWAY, fromDesign, toDesign, type Sketch } from './universe';

const UNDO_DEPTH = 100;

/** Universes whose cells are large enough to hit, with a mouse and on a phone. */
const FIRST_SIZES = { wide: { width: 60, height: 40 }, narrow: { width: 24, height: 24 } };

/** Which game a draft is. */
export interface Label {
  readonly name: string;
  /** The saved seed that it is a revision of. */
  readonly seedId?: string | undefined;
  /** Whether saving would lose more of that seed than an edit does: all its cells, or another tab's edit. */
  readonly replaces?: boolean | undefined;
}

interface Version extends Label {
  readonly sketch: Sketch;
  /** Counts the games that have been in the editor, so that undo knows when it goes back to another. */
  readonly game: number;
}

interface History {
  readonly past: readonly Version[];
  readonly future: readonly Version[];
}

export type Draft = ReturnType<typeof createDraft>;

export function createDraft(library: Library) {
  const store = createStore({
    key: 'life:draft',
    version: 1,
    area: 'session',
    schema: v.nullable(
      v.object({
        design: designSchema(),
        name: v.string(),
        seedId: v.optional(v.string()),
        replaces: v.optional(v.boolean()),
      }),
    ),
    fallback: null,
  });
  const { design, ...label } = store.get() ?? { design: undefined, name: '' };
  const now = signal<Version>({
    ...label,
    game: 0,
    sketch: (design && attempt(() => fromDesign(design))) ?? firstSketch(),
  });
  const history = signal<History>({ past: [], future: [] });
  const sketch = memo(() => now.value.sketch);
  const seed = () => library.find(now.value.seedId ?? '');
  const relabel = (change: Partial<Label>) => void (now.value = { ...now.value, ...change });
  let stored = now.value;

  /** Writing a large pattern out takes too long to do at each stroke. */
  function persist(): void {
    if (stored === now.value) return;
    const { sketch, name, seedId, replaces } = (stored = now.value);
    // An older draft must not pass for this one.
    if (!store.set({ design: toDesign(sketch), name, seedId, replaces })) store.set(null);
  }
  addEventListener('pagehide', persist);

  /** Goes to another version. A name that has been typed or saved since stays, unless it was another game. */
  function goToVersion(to: Version | undefined, around: History): void {
    if (!to) return;
    history.value = around;
    now.value = to.game === now.value.game ? { ...now.value, sketch: to.sketch } : to;
  }

  // The saved seed may be renamed in the list, or edited in another tab.
  let last: SavedSeed | undefined;
  watch(seed, (current) => {
    if (current && last?.id === current.id) {
      if (now.value.name === last.name && current.name !== last.name)
        relabel({ name: current.name });
      if (current.pattern !== last.pattern) relabel({ replaces: true });
    }
    last = current;
  });

  /** Whether the cells and the universe are those of the saved seed. */
  function hasSavedCells(): boolean {
    const saved = seed();
    const text = (each: Sketch) => JSON.stringify(toDesign(each));
    return (
      saved !== undefined && attempt(() => text(fromDesign(saved)) === text(sketch())) === true
    );
  }

  return {
    persist,
    sketch,
    relabel,
    hasSavedCells,
    label: (): Label => now.value,
    /** The saved seed that this is a revision of, if it still exists. */
    seed,
    isSaved: () => tidyName(now.value.name) === seed()?.name && hasSavedCells(),
    canUndo: () => history.value.past.length > 0,
    canRedo: () => history.value.future.length > 0,
    /** Makes a change that `undo` takes back. One with a name begins another game. */
    change(next: Sketch, change: Partial<Label> = {}): void {
      const past = [...history.value.past.slice(1 - UNDO_DEPTH), now.value];
      history.value = { past, future: [] };
      const game = now.value.game + Number('name' in change);
      now.value = { ...now.value, ...change, sketch: next, game };
    },
    undo(this: void): void {
      const { past, future } = history.value;
      goToVersion(past.at(-1), { past: past.slice(0, -1), future: [...future, now.value] });
    },
    redo(this: void): void {
      const { past, future } = history.value;
      goToVersion(future.at(-1), { past: [...past, now.value], future: future.slice(0, -1) });
    },
  };
}

/** The label of a draft that is no saved game. */
export const newLabel = (name = ''): Label => ({ name, seedId: undefined, replaces: false });

function firstSketch(): Sketch {
  const size = FIRST_SIZES[matchMedia('(width < 36rem)').matches ? 'narrow' : 'wide'];
  return blankSketch({ ...size, edges: 'wrapping', rule: CONWAY });
}
