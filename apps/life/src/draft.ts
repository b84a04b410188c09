// The seed being made. It has undo and redo, and is kept as it changes.
import { population } from '@recreo/life/extended';
import { attempt, memo, onStorageChange, signal, watch, type Saved } from '@recreo/ui';
import { checksum, openDrawings, type Drawing } from './drawings';
import type { Library } from './library/library';
import { tidyName, type SavedSeed } from './library/seed';
import { blankSketch, CONWAY, fromDesign, toDesign, universeOf, type Sketch } from './universe';

const UNDO_DEPTH = 100;

/** Universes whose cells are large enough to hit, with a mouse and on a phone. */
const FIRST_SIZES = { wide: { width: 60, height: 40 }, narrow: { width: 24, height: 24 } };

/** Writing out more cells than this takes too long to do at each stroke, and waits for a pause. */
const QUICK_POPULATION = 20_000;
const PAUSE_MS = 1500;

/** Which game a draft is. */
export type Label = Omit<Drawing, 'design'>;

interface Version extends Label {
  readonly sketch: Sketch;
  /** What all the versions of one drawing share: where it was stored when it last left the editor. */
  readonly drawing: { saved?: Saved<Drawing> | undefined };
}

export type Draft = ReturnType<typeof createDraft>;

export function createDraft(library: Library) {
  const autosave = openDrawings(library);
  const first = autosave.shown() ?? autosave.previous() ?? autosave.unfinished()[0];
  const now = signal<Version>(
    (first && versionOf(first)) ?? { ...newLabel(), sketch: firstSketch(), drawing: {} },
  );
  const past = signal<readonly Version[]>([]);
  const future = signal<readonly Version[]>([]);
  const sketch = memo(() => now.value.sketch);
  const cellCount = memo(() => population(sketch().session.state));
  const seed = () => library.find(now.value.seedId ?? '');
  let stored = now.value;
  let timer: number | undefined;
  if (stored.drawing.saved) autosave.open(stored.drawing.saved);

  function persist(): void {
    clearTimeout(timer);
    if (stored === now.value) return;
    const { sketch, drawing, ...label } = now.value;
    const data = {
      ...label,
      design: toDesign(sketch),
      isUnsaved: label.isUnsaved && cellCount() > 0n,
    };
    if (drawing !== stored.drawing && drawing.saved) autosave.open(drawing.saved);
    if (drawing === stored.drawing || drawing.saved) autosave.save(data);
    else autosave.begin(data);
    stored = now.value;
  }

  function goTo(next: Version): void {
    if (next.drawing !== now.value.drawing) {
      persist();
      // One that is left stays in the list, unless there is nothing to miss in it.
      now.value.drawing.saved = autosave.shown();
      if (!autosave.shown()?.data.isUnsaved) autosave.discard();
    }
    now.value = next;
    clearTimeout(timer);
    if (cellCount() <= QUICK_POPULATION) persist();
    else timer = window.setTimeout(persist, PAUSE_MS);
  }

  const relabel = (change: Partial<Label>) => goTo({ ...now.value, ...change });

  /** Makes a change that `undo` takes back. */
  function advanceTo(next: Version): void {
    past.value = [...past.value.slice(1 - UNDO_DEPTH), now.value];
    future.value = [];
    goTo(next);
  }

  /** Puts another drawing in the editor. If the last was not saved, it waits in the list. */
  const replace = (next: Sketch, label: Label) =>
    advanceTo({ ...now.value, ...label, sketch: next, drawing: {} });

  /** Goes to another version. A name that has been typed or saved since stays, within one drawing. */
  function goToVersion(source: typeof past, behind: typeof past): void {
    const to = source.value.at(-1);
    if (!to) return;
    source.value = source.value.slice(0, -1);
    behind.value = [...behind.value, now.value];
    goTo(
      to.drawing === now.value.drawing ? { ...now.value, sketch: to.sketch, isUnsaved: true } : to,
    );
  }

  addEventListener('pagehide', persist);
  document.addEventListener('visibilitychange', persist);
  onStorageChange(() => {
    persist();
    const newer = autosave.refresh();
    const version = newer && versionOf(newer);
    if (!newer || !version) return;
    autosave.open(newer);
    // Another tab has drawn on, and undo would take that back unseen.
    past.value = future.value = [];
    now.value = stored = version;
  });

  // The saved seed may be renamed in the list.
  let last: SavedSeed | undefined;
  watch(seed, (current) => {
    const isRenamed = current && last?.id === current.id && last.name !== current.name;
    if (isRenamed && now.value.name === last?.name) relabel({ name: current.name });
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
    autosave,
    persist,
    sketch,
    universe: memo(() => universeOf(sketch())),
    population: cellCount,
    relabel,
    hasSavedCells,
    label: (): Label => now.value,
    /** The saved seed that this is a revision of, if it still exists. */
    seed,
    isSaved: () => tidyName(now.value.name) === seed()?.name && hasSavedCells(),
    canUndo: () => past.value.length > 0,
    canRedo: () => future.value.length > 0,
    /** Changes the drawing. */
    edit: (next: Sketch) => advanceTo({ ...now.value, sketch: next, isUnsaved: true }),
    replace,
    /** Gives this drawing up for a blank one. As a mere edit, it would wipe another tab's too. */
    clear(this: void): void {
      persist();
      autosave.discard();
      replace(blankSketch(universeOf(sketch())), { ...now.value, base: undefined });
    },
    /** Takes a drawing from the list of unsaved ones. */
    resume(saved: Saved<Drawing>): void {
      const version = versionOf(saved);
      if (version) advanceTo(version);
    },
    undo: () => goToVersion(past, future),
    redo: () => goToVersion(future, past),
  };
}

function versionOf(saved: Saved<Drawing>): Version | undefined {
  const { design, ...label } = saved.data;
  return attempt(() => ({ ...label, sketch: fromDesign(design), drawing: { saved } }));
}

/** The label of a draft that is no saved game. */
export const newLabel = (name = ''): Label => ({
  name,
  seedId: undefined,
  base: undefined,
  isUnsaved: false,
});

/** The label of a draft that is this saved game. */
export const labelOf = ({ id, name, pattern }: SavedSeed): Label => ({
  name,
  seedId: id,
  base: checksum(pattern),
  isUnsaved: false,
});

function firstSketch(): Sketch {
  const size = FIRST_SIZES[matchMedia('(width < 36rem)').matches ? 'narrow' : 'wide'];
  return blankSketch({ ...size, edges: 'wrapping', rule: CONWAY });
}
