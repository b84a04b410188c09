// The seed being made. It has undo and redo, and lasts as long as its tab, through reloads.
import { population } from '@recreo/life';
import { attempt, createStore, memo, signal, watch } from '@recreo/ui';
import * as v from 'valibot';
import type { Library } from './library/library';
import { designSchema, tidyName, type SavedSeed } from './library/seed';
import { blankSketch, CONWAY, fromDesign, toDesign, universeOf, type Sketch } from './universe';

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

export type Draft = ReturnType<typeof createDraft>;

export function createDraft(library: Library) {
  const store = createStore({
    key: 'life:draft',
    version: 1,
    area: 'session',
    schema: v.nullable(
      v.object({
        design: designSchema,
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
  const past = signal<readonly Version[]>([]);
  const future = signal<readonly Version[]>([]);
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
  function goToVersion(source: typeof past, behind: typeof past): void {
    const to = source.value.at(-1);
    if (!to) return;
    source.value = source.value.slice(0, -1);
    behind.value = [...behind.value, now.value];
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
    universe: memo(() => universeOf(sketch())),
    population: memo(() => population(sketch().session.state)),
    relabel,
    hasSavedCells,
    label: (): Label => now.value,
    /** The saved seed that this is a revision of, if it still exists. */
    seed,
    isSaved: () => tidyName(now.value.name) === seed()?.name && hasSavedCells(),
    canUndo: () => past.value.length > 0,
    canRedo: () => future.value.length > 0,
    /** Makes a change that `undo` takes back. One with a name begins another game. */
    change(next: Sketch, change: Partial<Label> = {}): void {
      past.value = [...past.value.slice(1 - UNDO_DEPTH), now.value];
      future.value = [];
      const game = now.value.game + Number('name' in change);
      now.value = { ...now.value, ...change, sketch: next, game };
    },
    undo: () => goToVersion(past, future),
    redo: () => goToVersion(future, past),
  };
}

/** The label of a draft that is no saved game. */
export const newLabel = (name = ''): Label => ({ name, seedId: undefined, replaces: false });

function firstSketch(): Sketch {
  const size = FIRST_SIZES[matchMedia('(width < 36rem)').matches ? 'narrow' : 'wide'];
  return blankSketch({ ...size, edges: 'wrapping', rule: CONWAY });
}
